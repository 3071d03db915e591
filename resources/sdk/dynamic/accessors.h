// How key-value coding reaches a key of a class. As on a device, each search is made once and remembered.
#pragma once

#import "calls.h"

typedef enum { AccessUndefined, AccessMethod, AccessIvar, AccessIsa, AccessArray, AccessSet } AccessKind;

typedef struct {
    AccessKind kind;
    /// The value's type.
    const char *type;
    SEL selector;
    const char *methodTypes;
    Ivar ivar;
} Accessor;

const Accessor *_lens_getterForKey(Class cls, NSString *key);
const Accessor *_lens_setterForKey(Class cls, NSString *key);
/// The method that `format` spells for the key (see _lens_selectorForKey), or NULL.
Method _lens_methodForKey(Class cls, const char *format, const char *key);

/// Splits at the first dot. With no dot, returns the path and sets `rest` to nil.
NSString *_lens_firstKey(NSString *keyPath, NSString **rest);

/// A live view of a to-many key that has accessors such as countOf<Key>.
id _lens_collectionForKey(id container, NSString *key, AccessKind kind);
/// Whether changes to the key that key-value coding makes without a setter must be announced.
BOOL _lens_notifiesAutomatically(id object, NSString *key);
