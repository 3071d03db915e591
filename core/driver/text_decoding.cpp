#include "core/driver/text_decoding.h"

#include "core/driver/open.h"

#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>
#include <utf8.h>

#include <algorithm>

namespace lens::driver {
namespace {

[[noreturn]] void refuseEncoding(std::string_view name, std::string_view cause) {
    throw OpenError(fmt::format("{} {}; save it as UTF-8", name, cause));
}

std::string fromUtf16(std::string_view bytes, std::string_view name) {
    const std::size_t high = bytes.starts_with("\xFE\xFF") ? 0 : 1;
    if (bytes.size() % 2 != 0) refuseEncoding(name, "is UTF-16 that ends in half a character");
    std::u16string units;
    for (std::size_t index = 2; index < bytes.size(); index += 2)
        units += static_cast<char16_t>(static_cast<unsigned char>(bytes[index + high]) << 8 |
                                       static_cast<unsigned char>(bytes[index + 1 - high]));
    try {
        return utf8::utf16to8(units);
    } catch (const utf8::exception&) {
        refuseEncoding(name, "is damaged UTF-16");
    }
}

std::string withUnixLineEnds(std::string text) {
    boost::replace_all(text, "\r\n", "\n");
    std::ranges::replace(text, '\r', '\n');
    return text;
}

} // namespace

std::string decodeText(std::string_view bytes, std::string_view name) {
    using namespace std::string_view_literals;
    if (bytes.starts_with("\xFF\xFE\0\0"sv) || bytes.starts_with("\0\0\xFE\xFF"sv))
        refuseEncoding(name, "is in UTF-32");
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF"))
        return withUnixLineEnds(fromUtf16(bytes, name));
    if (bytes.starts_with("\xEF\xBB\xBF")) bytes.remove_prefix(3);
    if (bytes.starts_with("{\\rtf"))
        throw OpenError(fmt::format("{} is rich text (RTF); save it as plain text", name));
    if (bytes.find('\0') != std::string_view::npos)
        refuseEncoding(name, "holds zero bytes, so it is either not text or UTF-16 with no byte order mark");
    if (const auto* invalid = utf8::find_invalid(bytes.begin(), bytes.end()); invalid != bytes.end())
        refuseEncoding(fmt::format("{}:{}:", name, std::count(bytes.begin(), invalid, '\n') + 1),
                       "the encoding is not UTF-8, but perhaps GBK, Big5, Shift JIS or Latin-1");
    return withUnixLineEnds(std::string(bytes));
}

} // namespace lens::driver
