// Sizes at which work that grows faster than the job would run into the limit on instructions.
#import "claims.h"

static NSString *repeated(NSString *piece, NSUInteger times) { return [@"" stringByPaddingToLength:piece.length * times withString:piece startingAtIndex:0]; }

static void strings(void) {
    NSString *text = repeated(@"hello world ", 30000), *other = repeated(@"jello world ", 30000);
    for (int i = 0; i < 4000; i++) HOLDS([text compare:other] == NSOrderedAscending && ![text isEqual:other]);
    HOLDS([repeated(@"a", 200000) rangeOfString:[repeated(@"a", 20000) stringByAppendingString:@"b"]].location == NSNotFound);

    NSUInteger found = 0;
    for (NSRange rest = {0, text.length}, match; (match = [text rangeOfString:@"w\\w+" options:NSRegularExpressionSearch range:rest]).length && found < 4000; found++) {
        HOLDS(match.location == 12 * found + 6 && match.length == 5);
        rest = NSMakeRange(NSMaxRange(match), text.length - NSMaxRange(match));
    }
    HOLDS(found == 4000);

    found = 0;
    const char *bytes = repeated(@"hello world ", 100000).UTF8String;
    for (const char *at = bytes; found < 20000; found++) at = strstr(strchr(at, 'w'), "hel");
    HOLDS(!strchr(bytes, '!') && !strstr(bytes, "worlds") && strchr(bytes, 0) == bytes + 1200000 && strcspn(bytes, "!") == 1200000);
}

/// The first match is the same wherever it lies, although a long text is searched a part at a time.
static void firstMatches(void) {
    for (NSUInteger start = 250; start < 260; start++) {
        NSString *text = [repeated(@"-", start) stringByAppendingFormat:@"ab👍c%@", repeated(@"-", 2000)];
        for (NSString *pattern in @[ @"ab.c", @"b.", @"[^-]+", @"a(?=b.c)", @"-$", @"\\w+\\b", @"a(?!b)", @"c-*", @"x|\\z" ]) {
            NSRegularExpression *expression = [NSRegularExpression regularExpressionWithPattern:pattern options:0 error:NULL];
            NSRange all = {0, text.length};
            PRINTS(NSStringFromRange([expression matchesInString:text options:0 range:all].firstObject.range),
                   NSStringFromRange([expression firstMatchInString:text options:0 range:all].range));
        }
    }
}

static void characterSets(void) {
    NSMutableCharacterSet *even = [NSMutableCharacterSet new];
    for (int i = 0; i < 12000; i++) [even addCharactersInRange:NSMakeRange(2 * i, 1)];
    NSCharacterSet *odd = even.invertedSet;
    [even addCharactersInString:@"a"];
    HOLDS([even characterIsMember:0] && ![even characterIsMember:1] && [odd characterIsMember:'a'] && ![even.invertedSet characterIsMember:'a']);
    [even formIntersectionWithCharacterSet:NSCharacterSet.lowercaseLetterCharacterSet];
    [even invert];
    HOLDS(![even characterIsMember:'b'] && [even characterIsMember:'B'] && [even characterIsMember:'c']);

    NSMutableCharacterSet *spaces = NSMutableCharacterSet.whitespaceCharacterSet;
    HOLDS([spaces isEqual:NSCharacterSet.whitespaceCharacterSet]);
    [spaces addCharactersInString:@"x"];
    HOLDS(![NSCharacterSet.whitespaceCharacterSet characterIsMember:'x'] && [NSCharacterSet.newlineCharacterSet characterIsMember:0x85]);
    HOLDS([NSCharacterSet.letterCharacterSet longCharacterIsMember:0x20000] && ![NSCharacterSet.letterCharacterSet characterIsMember:'1']);
}

static void collections(void) {
    NSMutableOrderedSet *ordered = [NSMutableOrderedSet orderedSet];
    for (int i = 0; i < 6000; i++) [ordered addObject:@(i)];
    NSMutableSet *set = ordered.set.mutableCopy;
    for (int i = 6000; i-- > 0;) {
        HOLDS([ordered indexOfObject:@(i)] == i);
        [ordered removeObject:@(i)];
        [set removeObject:set.anyObject];
    }
    HOLDS(ordered.count == 0 && set.count == 0);

    for (NSUInteger i = 0; i < 6000; i++) [set addObject:[NSIndexPath indexPathWithIndexes:(NSUInteger[]){i, 0} length:2]];
    HOLDS(set.count == 6000);
}

/// Random edits of an ordered set agree with an array.
static void orderedSetAgreesWithArray(void) {
    NSMutableOrderedSet *ordered = [NSMutableOrderedSet orderedSet];
    NSMutableArray *array = [NSMutableArray array];
    for (int step = 0; step < 600; step++) {
        id object = @(rand() % 30);
        NSUInteger index = rand() % 3 ? (rand() % 2) * array.count : rand() % (array.count + 1);
        HOLDS([ordered indexOfObject:object] == [array indexOfObject:object]);
        if (![array containsObject:object]) {
            for (id each in @[ ordered, array ]) [each insertObject:object atIndex:index];
        } else if (step % 7 == 0) {
            for (id each in @[ ordered, array ]) [each exchangeObjectAtIndex:0 withObjectAtIndex:array.count / 2];
        } else {
            for (id each in @[ ordered, array ]) [each removeObject:object];
        }
    }
    HOLDS([ordered.array isEqual:array]);
}

static void claims(void) {
    strings();
    firstMatches();
    characterSets();
    collections();
    orderedSetAgreesWithArray();
}
