#import "Animal.h"

@interface Dog : Animal
- (void)dig;
@end
