#import "Dog+Polite.h"

@implementation Dog (Polite)
// Not declared in Dog.h: no warning.
- (void)speak {
  NSLog(@"Polite dog coughs");
  [super speak];
}
// Declared in Dog.h: a warning.
- (void)dig {
  NSLog(@"Polite dog does not dig");
}
@end
