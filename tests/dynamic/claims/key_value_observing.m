#import "journal.h"
#import <dlfcn.h>

typedef struct { long a, b, c; } Triple;

@interface Person : NSObject {
  @public
    int _hidden;
}
@property (nonatomic) int age;
@property (nonatomic) double height;
@property (nonatomic, copy) NSString *first, *last, *manual;
@property (nonatomic) CGRect frame;
@property (nonatomic) Triple triple;
@property (nonatomic) Person *friend;
@property (nonatomic) NSMutableArray *toys, *pets;
@end

@implementation Person
- (NSString *)full { return [NSString stringWithFormat:@"%@ %@", _first, _last]; }
+ (NSSet *)keyPathsForValuesAffectingFull { return [NSSet setWithObjects:@"first", @"last", nil]; }
+ (BOOL)automaticallyNotifiesObserversOfManual { return NO; }
- (void)insertObject:(id)pet inPetsAtIndex:(NSUInteger)index { [_pets insertObject:pet atIndex:index]; }
- (void)removeObjectFromPetsAtIndex:(NSUInteger)index { [_pets removeObjectAtIndex:index]; }
@end

@interface Watcher : NSObject
@end

@implementation Watcher
- (void)observeValueForKeyPath:(NSString *)path ofObject:(id)object change:(NSDictionary *)change context:(void *)context {
    id (^flat)(id) = ^(id value) { return [value isKindOfClass:NSArray.class] ? [value componentsJoinedByString:@","] : value ?: @""; };
    NOTE(@"%s%@%s:%@ %@>%@", context ?: "", path, change[NSKeyValueChangeNotificationIsPriorKey] ? " prior" : "",
         change[NSKeyValueChangeKindKey], flat(change[NSKeyValueChangeOldKey]), flat(change[NSKeyValueChangeNewKey]));
}
@end

static Watcher *watcher;

static Person *observed(NSString *path) {
    Person *person = [Person new];
    [person addObserver:watcher forKeyPath:path options:NSKeyValueObservingOptionOld | NSKeyValueObservingOptionNew context:NULL];
    return person;
}

static const char *nameOfSetter(id object, SEL selector) {
    Dl_info info;
    dladdr([object methodForSelector:selector], &info);
    return info.dli_sname;
}

static void theSubclass(void) {
    Person *person = observed(@"age");
    IS_A(NSKVONotifying_Person, person);
    IS_A(Person, [Person new]);
    HOLDS(person.class == Person.class && class_getSuperclass(object_getClass(person)) == Person.class);
    PRINTS(@"setAge: class dealloc _isKVOA", methodNames(object_getClass(person)));
    READS("_NSSetIntValueAndNotify", nameOfSetter(person, @selector(setAge:)));
    READS("_NSSetObjectValueAndNotify", nameOfSetter(observed(@"first"), @selector(setFirst:)));
    HOLDS([person valueForKey:@"isa"] == object_getClass(person));
    id observance = [[(__bridge id)person.observationInfo valueForKey:@"_observances"] firstObject];
    HOLDS([observance valueForKey:@"_observer"] == watcher && [[observance valueForKeyPath:@"_property._keyPath"] isEqual:@"age"]);
    HOLDS([[(__bridge id)person.observationInfo description] containsString:@"Key path: age, Options: <New: YES, Old: YES, Prior: NO>"]);
    person.age = 1;
    person.age = 1;
    [person setValue:@2 forKey:@"age"];
    NOTED(@"age:1 0>1|age:1 1>1|age:1 1>2");
    [person removeObserver:watcher forKeyPath:@"age"];
    IS_A(Person, person);
    HOLDS(objc_getClass("NSKVONotifying_Person") && !person.observationInfo);
    person.age = 3;
    NOTED(@"");
    RAISES(([NSString stringWithFormat:@"NSRangeException: Cannot remove an observer <Watcher %p> for the key path \"age\" from <Person %p> because it is not registered as an observer.", watcher, person]),
           [person removeObserver:watcher forKeyPath:@"age"]);
}

static void whatNotifies(void) {
    observed(@"height").height = 1.5;
    observed(@"frame").frame = CGRectMake(1, 2, 3, 4);
    NOTED(@"height:1 0>1.5|frame:1 NSRect: {{0, 0}, {0, 0}}>NSRect: {{1, 2}, {3, 4}}");
    Person *person = [Person new];
    [person addObserver:watcher forKeyPath:@"triple" options:0 context:NULL];
    person.triple = (Triple){1, 2, 3};
    HOLDS(person.triple.c == 3);
    NOTED(@"triple:1 >");

    person = observed(@"hidden");
    person->_hidden = 1;
    [person setValue:@2 forKey:@"hidden"];
    NOTED(@"hidden:1 1>2");

    person = observed(@"manual");
    IS_A(Person, person);
    person.manual = @"a";
    [person didChangeValueForKey:@"manual"];
    [person willChangeValueForKey:@"manual"];
    person.manual = @"b";
    [person didChangeValueForKey:@"manual"];
    NOTED(@"manual:1 a>b");

    person = observed(@"full");
    person.first = @"A";
    person.last = @"B";
    NOTED(@"full:1 (null) (null)>A (null)|full:1 A (null)>A B");

    NSMutableDictionary *dictionary = [NSMutableDictionary dictionary];
    [dictionary addObserver:watcher forKeyPath:@"k" options:NSKeyValueObservingOptionNew context:NULL];
    dictionary[@"k"] = @1;
    [dictionary setObject:@2 forKey:@"k"];
    [dictionary setValue:nil forKey:@"k"];
    NOTED(@"k:1 >1|k:1 >2|k:1 ><null>");
}

static void optionsAndOrder(void) {
    Person *person = [Person new];
    [person addObserver:watcher forKeyPath:@"age" options:NSKeyValueObservingOptionInitial | NSKeyValueObservingOptionNew context:"a "];
    [person addObserver:watcher forKeyPath:@"age" options:NSKeyValueObservingOptionPrior | NSKeyValueObservingOptionOld context:"b "];
    person.age = 5;
    NOTED(@"a age:1 >0|b age prior:1 0>|b age:1 0>|a age:1 >5");
    [person removeObserver:watcher forKeyPath:@"age" context:"a "];
    person.age = 6;
    NOTED(@"b age prior:1 5>|b age:1 5>");
}

static void keyPaths(void) {
    Person *person = observed(@"friend.age"), *first = [Person new], *second = [Person new];
    person.friend = first;
    first.age = 1;
    person.friend = second;
    first.age = 2;
    second.age = 3;
    NOTED(@"friend.age:1 <null>>0|friend.age:1 0>1|friend.age:1 1>0|friend.age:1 0>3");
    IS_A(Person, first);
    person = nil;
    second.age = 4;
    NOTED(@"");
}

static void arrays(void) {
    Person *person = observed(@"toys");
    person.toys = [NSMutableArray array];
    [person.toys addObject:@"unseen"];
    NSMutableArray *toys = [person mutableArrayValueForKey:@"toys"];
    [toys addObject:@"ball"];
    toys[0] = @"kite";
    [toys removeObject:@"ball"];
    NOTED(@"toys:1 <null>>|toys:2 >ball|toys:4 unseen>kite|toys:3 ball>");
    JOINS(@"kite", person.toys);

    person = observed(@"pets");
    person.pets = [NSMutableArray array];
    [person insertObject:@"cat" inPetsAtIndex:0];
    [[person mutableArrayValueForKey:@"pets"] removeLastObject];
    NOTED(@"pets:1 <null>>|pets:2 >cat|pets:3 cat>");
}

static void claims(void) {
    watcher = [Watcher new];
    theSubclass();
    whatNotifies();
    optionsAndOrder();
    keyPaths();
    arrays();
}
