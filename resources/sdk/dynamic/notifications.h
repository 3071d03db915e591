#pragma once
#import "calls.h"

@interface NSConcreteNotification : NSNotification
@end
