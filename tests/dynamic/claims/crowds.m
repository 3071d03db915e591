// Thousands of observers and timers, which must neither lose their order nor cost more than their number.
#import "journal.h"

enum { crowdSize = 4000 };
static int heard;

@interface Member : NSObject
@property (nonatomic) int number;
@end

@implementation Member
- (void)hear:(NSNotification *)notification { HOLDS(heard++ == _number); }
- (void)observeValueForKeyPath:(NSString *)keyPath ofObject:(id)object change:(NSDictionary *)change context:(void *)context { HOLDS(--heard == _number); }
@end

static void observers(NSArray<Member *> *crowd) {
    NSNotificationCenter *center = [NSNotificationCenter new];
    Member *subject = [Member new];
    heard = 0;
    for (Member *member in crowd) [center addObserver:member selector:@selector(hear:) name:@"own" object:member];
    for (Member *member in crowd) [center postNotificationName:@"own" object:member];
    HOLDS(heard == crowdSize);
    for (Member *member in crowd) [center removeObserver:member];

    heard = 0;
    for (Member *member in crowd) {
        [center addObserver:member selector:@selector(hear:) name:member.number % 2 ? @"all" : nil object:member.number % 3 ? subject : nil];
        [subject addObserver:member forKeyPath:@"number" options:0 context:NULL];
    }
    [center postNotificationName:@"all" object:subject];
    HOLDS(heard == crowdSize);
    subject.number = 1;
    for (Member *member in crowd) [subject removeObserver:member forKeyPath:@"number"];
    HOLDS(heard == 0 && object_getClass(subject) == Member.class);
}

/// Set in a scattered order, two for each time.
static void timers(NSArray<Member *> *crowd) {
    dispatch_queue_t queue = dispatch_queue_create("timers", NULL);
    for (int usesDispatch = 0; usesDispatch < 2; usesDispatch++) {
        heard = 0;
        dispatch_time_t start = dispatch_time(DISPATCH_TIME_NOW, 100 * NSEC_PER_SEC);
        NSDate *startDate = [NSDate dateWithTimeIntervalSinceNow:100];
        for (int i = 0; i < crowdSize / 2; i++) {
            int time = i / 2 * 7 % (crowdSize / 4);
            Member *member = crowd[2 * time + i % 2];
            if (usesDispatch)
                dispatch_after(start + time * NSEC_PER_SEC, queue, ^{ [member hear:nil]; });
            else
                [NSRunLoop.currentRunLoop addTimer:[[NSTimer alloc] initWithFireDate:[startDate dateByAddingTimeInterval:time] interval:0 target:member selector:@selector(hear:) userInfo:nil repeats:NO]
                                           forMode:NSDefaultRunLoopMode];
        }
        spinRunLoop(crowdSize);
        HOLDS(heard == crowdSize / 2);
    }
}

static void claims(void) {
    NSMutableArray<Member *> *crowd = [NSMutableArray array];
    for (int i = 0; i < crowdSize; i++) [crowd addObject:[Member new]], crowd[i].number = i;
    observers(crowd);
    timers(crowd);
}
