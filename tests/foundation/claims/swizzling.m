// The crash guards of many articles, which work only when aimed at the concrete classes.
#import "claims.h"

static int guarded;

@implementation NSArray (Guards)
- (id)guarded_objectAtIndex:(NSUInteger)index { return index < self.count ? [self guarded_objectAtIndex:index] : nil; }
- (id)guarded_subscript:(NSUInteger)index { return index < self.count ? [self guarded_subscript:index] : nil; }

- (instancetype)initGuardedWithObjects:(const id[])objects count:(NSUInteger)count {
    while (count > 0 && !objects[count - 1]) count--;
    return [self initGuardedWithObjects:objects count:count];
}
@end

@implementation NSMutableArray (Guards)
- (void)guarded_addObject:(id)object {
    guarded++;
    [self guarded_addObject:object];
}

- (void)guarded_insertObject:(id)object atIndex:(NSUInteger)index {
    if (object) [self guarded_insertObject:object atIndex:index];
}
@end

@implementation NSMutableDictionary (Guards)
- (void)guarded_setObject:(id)object forKey:(id)key {
    if (object) [self guarded_setObject:object forKey:key];
}
@end

@implementation NSDictionary (Readable)
- (NSString *)descriptionWithLocale:(id)locale { return @"readable"; }
@end

static void exchange(NSString *name, SEL a, SEL b) {
    Class cls = NSClassFromString(name);
    method_exchangeImplementations(class_getInstanceMethod(cls, a), class_getInstanceMethod(cls, b));
}

static void claims(void) {
    id missing = nil;
    NSMutableArray *array = [NSMutableArray array];
    exchange(@"NSMutableArray", @selector(addObject:), @selector(guarded_addObject:));
    [array addObject:@1];
    HOLDS(guarded == 0);
    exchange(@"NSMutableArray", @selector(addObject:), @selector(guarded_addObject:));
    exchange(@"__NSArrayM", @selector(addObject:), @selector(guarded_addObject:));
    [array addObject:@2];
    HOLDS(guarded == 1);
    [NSNotificationCenter.defaultCenter addObserver:array selector:@selector(containsObject:) name:@"n" object:nil];
    [NSNotificationCenter.defaultCenter postNotificationName:@"n" object:nil];
    HOLDS(guarded == 1);

    exchange(@"__NSArrayM", @selector(insertObject:atIndex:), @selector(guarded_insertObject:atIndex:));
    [array addObject:missing];
    JOINS(@"1|2", array);

    exchange(@"__NSArrayI", @selector(objectAtIndex:), @selector(guarded_objectAtIndex:));
    HOLDS(![@[ @1, @2 ] objectAtIndex:5]);
    HOLDS([outcomeOf(^{ (void)@[ @1, @2 ][5]; }) hasPrefix:@"NSRangeException"]);
    exchange(@"__NSArrayI", @selector(objectAtIndexedSubscript:), @selector(guarded_subscript:));
    HOLDS(!@[ @1, @2 ][5]);

    exchange(@"__NSPlaceholderArray", @selector(initWithObjects:count:), @selector(initGuardedWithObjects:count:));
    JOINS(@"1", @[ @1, missing ]);

    exchange(@"__NSDictionaryM", @selector(setObject:forKey:), @selector(guarded_setObject:forKey:));
    RAISES(@"no exception", [[NSMutableDictionary new] setObject:missing forKey:@"k"]);
    PRINTS(@"readable", @{@1 : @2});
}
