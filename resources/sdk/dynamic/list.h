// Lists of objects in order of arrival, which a Table files under a pair of pointers. An object has a Link
// for each list that it is in, so leaving takes no search. The lists do not retain.
#pragma once
#import "table.h"
#import <Foundation/NSArray.h>

typedef struct Link {
    struct Link *previous, *next;
    struct List *list; // NULL while in none
    id object;
} Link;

void _lens_listAdd(Table *table, const void *first, const void *second, Link *link, id object);
void _lens_listRemove(Link *link);
NSUInteger _lens_listCount(const Table *table, const void *first, const void *second);
/// The objects, oldest first, or nil. It can be walked while the list changes.
NSArray *_lens_listCopy(const Table *table, const void *first, const void *second) NS_RETURNS_RETAINED;
