#import "claims.h"

@interface Stars : NSString
@end

@implementation Stars
- (NSUInteger)length { return 3; }
- (unichar)characterAtIndex:(NSUInteger)index { return '*'; }
@end

static void cluster(void) {
    IS_A(__NSCFConstantString, @"a");
    IS_A(__NSCFConstantString, [NSString new]);
    IS_A(NSPlaceholderString, [NSString alloc]);
    IS_A(NSTaggedPointerString, [NSString stringWithFormat:@"abcdefghi"]);
    IS_A(__NSCFString, [NSString stringWithFormat:@"abcdefghij"]);
    IS_A(NSTaggedPointerString, [NSString stringWithFormat:@"eilotrmapdn"]);
    IS_A(__NSCFString, [NSString stringWithFormat:@"中"]);
    IS_A(__NSCFString, @"a".mutableCopy);
    IS_A(NSTaggedPointerString, [@"a".mutableCopy copy]);
    HOLDS([@"a" isKindOfClass:NSMutableString.class]);

    NSString *heap = [NSString stringWithFormat:@"a string of some length"];
    HOLDS(heap.copy == heap && heap.mutableCopy != heap && [heap isEqual:@"a string of some length"]);
    HOLDS(@"abc".hash == 516202353 && [@"abc".mutableCopy hash] == @"abc".hash);
    PRINTS(@"*** ***", [[Stars new] stringByAppendingFormat:@" %@", [Stars new]]);
    HOLDS([@"***" isEqualToString:[Stars new]]);
}

static void unicode(void) {
    NSString *text = @"é中👍🏽!";
    HOLDS(text.length == 7 && [text characterAtIndex:1] == 0x4e2d && [text lengthOfBytesUsingEncoding:NSUTF8StringEncoding] == 14);
    PRINTS(@"{2, 4}", NSStringFromRange([text rangeOfComposedCharacterSequenceAtIndex:4]));
    HOLDS(![text substringToIndex:3].UTF8String && ![text cStringUsingEncoding:NSASCIIStringEncoding]);
    HOLDS(![NSString stringWithUTF8String:"\xff"]);
    PRINTS(text, [[NSString alloc] initWithData:[text dataUsingEncoding:NSUTF16StringEncoding] encoding:NSUTF16StringEncoding]);
    FORMATS(@"ÉCOLE SS école Hello World's", @"%@ %@ %@", @"école ß".uppercaseString, @"ÉCOLE".lowercaseString, @"hELLO world's".capitalizedString);
    HOLDS([@"é" compare:@"e\u0301"] == NSOrderedSame && ![@"é" isEqual:@"e\u0301"]);
    HOLDS([@"👍a" compare:@"👎"] == NSOrderedAscending && [@"ab" compare:@"abc"] == NSOrderedAscending && [@"aB" caseInsensitiveCompare:@"ab"] == NSOrderedSame);
    HOLDS([@"v19" compare:@"v100" options:NSNumericSearch] == NSOrderedAscending && [@"a01b" compare:@"a1b" options:NSNumericSearch] == NSOrderedSame);
    HOLDS([@"Résumé" compare:@"resume" options:NSCaseInsensitiveSearch | NSDiacriticInsensitiveSearch] == NSOrderedSame);

    NSMutableArray *pieces = [NSMutableArray array];
    [text enumerateSubstringsInRange:NSMakeRange(0, text.length) options:NSStringEnumerationByComposedCharacterSequences | NSStringEnumerationReverse
                          usingBlock:^(NSString *piece, NSRange range, NSRange enclosing, BOOL *stop) { [pieces addObject:piece]; }];
    [@"a\r\n\nb" enumerateLinesUsingBlock:^(NSString *line, BOOL *stop) { [pieces addObject:line]; }];
    JOINS(@"!|👍🏽|中|é|a||b", pieces);
}

static void searchingAndEditing(void) {
    PRINTS(@"{3, 2}", NSStringFromRange([@"banana" rangeOfString:@"AN" options:NSBackwardsSearch | NSCaseInsensitiveSearch]));
    HOLDS([@"abc" rangeOfString:@""].location == NSNotFound && ![@"abc" hasPrefix:@""] && [@"abc" hasSuffix:@"bc"] && ![@"abc" hasSuffix:@"ab"]);
    JOINS(@"a1|A2|a10|b", [@[ @"b", @"a10", @"A2", @"a1" ] sortedArrayUsingSelector:@selector(localizedStandardCompare:)]);
    JOINS(@"a||b|", [@"a,,b," componentsSeparatedByString:@","]);
    JOINS(@"a|b|c", [@"a b\nc" componentsSeparatedByCharactersInSet:NSCharacterSet.whitespaceAndNewlineCharacterSet]);
    PRINTS(@"a b", [@" \ta b " stringByTrimmingCharactersInSet:NSCharacterSet.whitespaceCharacterSet]);
    PRINTS(@"b中n中n中", [@"banana" stringByReplacingOccurrencesOfString:@"a" withString:@"中"]);
    PRINTS(@"a.-.-", [@"a" stringByPaddingToLength:5 withString:@"-." startingAtIndex:1]);
    FORMATS(@"12 0 2147483647 1.5 0 1 1 0", @"%d %d %d %g %g %d %d %d", @" 12x".intValue, @"x".intValue, @"9999999999".intValue, @"1.5kg".doubleValue,
            @"0x10".doubleValue, @"yes".boolValue, @"007".boolValue, @"no".boolValue);
    FORMATS(@"c.txt txt /a/b /a/b/c /a/b", @"%@ %@ %@ %@ %@", @"/a/b/c.txt".lastPathComponent, @"/a/b/c.txt".pathExtension,
            @"/a/b/c.txt".stringByDeletingLastPathComponent, @"/a/b/c.txt".stringByDeletingPathExtension, [@"/a/" stringByAppendingPathComponent:@"b"]);

    PRINTS(@"/a/b", [NSString pathWithComponents:@[ @"/", @"a/", @"b" ]]);

    NSMutableString *edited = [NSMutableString stringWithString:@"world"];
    [edited insertString:@"hello " atIndex:0];
    [edited appendFormat:@" %d 中", 1];
    [edited deleteCharactersInRange:NSMakeRange(1, 4)];
    [edited appendString:edited];
    PRINTS(@"h world 1 中h world 1 中", edited);
}

static void mistakes(void) {
    NSString *missing = nil;
    RAISES(@"NSRangeException: -[__NSCFConstantString characterAtIndex:]: Range or index out of bounds", [@"abc" characterAtIndex:3]);
    RAISES(@"NSRangeException: *** -[__NSCFConstantString substringFromIndex:]: Index 4 out of bounds; string length 3", [@"abc" substringFromIndex:4]);
    RAISES(@"NSRangeException: -[__NSCFConstantString substringWithRange:]: Range {1, 5} out of bounds; string length 3", [@"abc" substringWithRange:NSMakeRange(1, 5)]);
    RAISES(@"NSInvalidArgumentException: *** -[__NSCFConstantString stringByAppendingString:]: nil argument", [@"a" stringByAppendingString:missing]);
    RAISES(@"NSInvalidArgumentException: Attempt to mutate immutable object with appendString:", [(NSMutableString *)@"a" appendString:@"b"]);
    HOLDS([outcomeOf(^{ [[@"a".mutableCopy copy] appendString:@"b"]; }) containsString:@"-[NSTaggedPointerString appendString:]: unrecognized selector"]);
}

static void claims(void) {
    cluster();
    unicode();
    searchingAndEditing();
    mistakes();
}
