// The characters of strings. The functions named _lens_ are native: see core/system/libc/text.
#pragma once
#import "internal.h"

typedef NS_ENUM(uint8_t, LensTextKind) { LensTextNarrow, LensTextWide, LensTextPacked };

/// A run of UTF-16 units that something else owns.
typedef struct {
    uintptr_t source; // the address of ASCII bytes or of units, or a tagged pointer's payload
    uint32_t length;
    LensTextKind kind;
    uint8_t start; // the first character in use, if packed
} LensText;

/// Growing text, laid out as Clang lays out a constant string after its isa. Starts zeroed.
typedef struct {
    uint32_t flags;
    uint32_t capacity;
    void *units; // from malloc, and NUL-terminated
    NSUInteger length;
} LensBuffer;

enum { LensBufferMutable = 0x1, LensBufferWide = 0x10 };
typedef enum { LensUppercase, LensLowercase, LensCapitalized } LensCase;
typedef enum { LensQuotePropertyList, LensQuoteJSON, LensQuoteJSONKeepingSlashes } LensQuoting;

void _lens_textAppend(LensBuffer *buffer, LensText text);
void _lens_textReplace(LensBuffer *buffer, NSRange range, LensText text);
void _lens_textAppendFormat(LensBuffer *buffer, LensText format, va_list arguments, LensText (*describe)(id));
void _lens_textAppendInCase(LensBuffer *buffer, LensText text, LensCase newCase);
void _lens_textAppendQuoted(LensBuffer *buffer, LensText text, LensQuoting quoting);
/// NO if the bytes are not valid in that encoding.
BOOL _lens_textAppendBytes(LensBuffer *buffer, const void *bytes, NSUInteger length,
                           NSStringEncoding encoding);
/// NUL-terminated bytes from malloc, or NULL if the encoding cannot hold the text.
char *_lens_textEncode(LensText text, NSStringEncoding encoding, NSUInteger *length);
/// 0 beyond the end.
unichar _lens_textAt(LensText text, NSUInteger index);
void _lens_textCopy(LensText text, unichar *units);
BOOL _lens_textEqual(LensText a, LensText b);
NSUInteger _lens_textHash(LensText text);
NSComparisonResult _lens_textCompare(LensText a, LensText b, NSStringCompareOptions options);
/// The location of `part`, or NSNotFound.
NSUInteger _lens_textFind(LensText text, LensText part, NSStringCompareOptions options, NSUInteger *length);
/// The length of the user-perceived character that the text starts with.
NSUInteger _lens_textClusterLength(LensText text);
/// A tagged pointer's payload, or 0 if the text does not fit in one.
uintptr_t _lens_textPack(LensText text);
void _lens_textLog(LensText text);
/// The code points of general categories such as "L Nd", in memory from malloc, up to an empty range.
NSRange *_lens_unicodeRanges(const char *categories);

/// nil gives empty text. The result lasts until the string changes or dies.
LensText LensTextOf(NSString *string);
LensText LensTextOfBuffer(const LensBuffer *buffer);
/// Raises if the range is out of bounds.
LensText LensTextInRange(NSString *string, SEL selector, NSRange range);
LensText LensTextSlice(LensText text, NSUInteger location, NSUInteger length);
/// What %@ prints.
LensText LensTextDescribing(id object);

void LensAppend(LensBuffer *buffer, NSString *string);
void LensAppendFormat(LensBuffer *buffer, NSString *format, ...) NS_FORMAT_FUNCTION(2, 3);

// These take over the buffer's memory. The first is tagged or constant when it can be, as on a device.
NSString *LensCreateString(LensBuffer *buffer) NS_RETURNS_RETAINED;
NSString *LensCreateHeapString(LensBuffer *buffer) NS_RETURNS_RETAINED;
NSString *LensFinishString(LensBuffer *buffer);

NSString *LensCreateStringWithText(LensText text) NS_RETURNS_RETAINED;

void LensRequireArgument(id self, SEL selector, id argument);

/// The code point that the unit at `index` belongs to, and its one or two units.
UTF32Char LensCharacterAt(LensText text, NSUInteger index, NSRange *range);
/// Appends `string` with each `target` in the range replaced, and returns how many there were.
NSUInteger LensAppendReplacing(LensBuffer *buffer, NSString *string, SEL selector, NSString *target,
                               NSString *replacement, NSStringCompareOptions options, NSRange range);
/// Up to `limit` NSTextCheckingResults of a search with NSRegularExpressionSearch; nil if the pattern is not
/// valid.
NSArray *LensSearchByPattern(NSString *string, NSString *pattern, NSStringCompareOptions options,
                             NSRange range, NSUInteger limit);
NSUInteger LensAppendReplacingMatches(LensBuffer *buffer, NSString *string, NSArray *matches,
                                      NSString *replacement);
