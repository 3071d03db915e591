#include "core/image/lacked_names.h"

#include <array>
#include <cstring>

namespace lens::image {

bool LackedNames::has(std::string_view name) const {
    if (name.empty()) return false;
    for (std::size_t at = names.find(name); at != std::string_view::npos; at = names.find(name, at + 1)) {
        const std::size_t end = at + name.size();
        if ((at == 0 || names[at - 1] == ' ') && (end == names.size() || names[end] == ' ')) return true;
    }
    return false;
}

std::vector<LackedNames> lackedNames(const Image& sdk) {
    const auto bytesAt = [&](Address address) {
        return reinterpret_cast<const char*>(&sdk.data[address - sdk.dataAddress]);
    };
    const Range section = sdk.section("__lens_lacks");
    std::vector<LackedNames> records;
    std::array<Address, 2> record{};
    for (Address address = section.address; address < section.end(); address += sizeof record) {
        std::memcpy(record.data(), bytesAt(address), sizeof record);
        records.push_back({record[0] == 0 ? "" : bytesAt(record[0]), bytesAt(record[1])});
    }
    return records;
}

} // namespace lens::image
