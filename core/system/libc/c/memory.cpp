// The heap, and the functions of string.h that the others are written with.
#include "core/system/libc/natives.h"
#include "core/system/libc/text/searching.h"

#include <algorithm>

namespace lens::libc {
namespace {

using Size = std::uint64_t;

/// A device returns the difference of the first bytes that differ.
int byteDifference(std::string_view a, std::string_view b) {
    const auto [x, y] = std::ranges::mismatch(a, b);
    return (x == a.end() ? 0 : static_cast<std::uint8_t>(*x)) -
           (y == b.end() ? 0 : static_cast<std::uint8_t>(*y));
}

std::string_view chargedBytes(machine::Machine& machine, Address address, Size count) {
    if (count == 0) return {};
    const auto bytes = machine.memory().text(address, count);
    chargeForBytes(machine, count);
    return bytes;
}

std::string_view chargedString(machine::Machine& machine, Address address, Size limit = UINT64_MAX) {
    if (limit == 0) return {};
    const auto text = machine.memory().cString(address, limit);
    chargeForBytes(machine, text.size());
    return text;
}

/// The offset that `find` gives in the string, or else its length. Reading ever longer prefixes keeps a loop
/// that walks along a long string from measuring the rest of it each time.
Size findInString(machine::Machine& machine, Address start, const auto& find) {
    for (Size limit = 64;; limit *= 4) {
        const auto text = chargedString(machine, start, limit);
        const auto offset = find(text);
        if (offset != std::string_view::npos || text.size() < limit) return std::min(offset, text.size());
    }
}

Address addressAt(Address start, std::size_t offset) {
    return offset == std::string_view::npos ? 0 : start + offset;
}

void defineHeap(machine::Machine& machine) {
    auto& memory = machine.memory();
    const auto allocate = [&](Size size) {
        const Address block = memory.malloc(size);
        chargeForBytes(machine, size);
        return block;
    };
    machine.define("malloc", allocate);
    machine.define("calloc", [allocate](Size count, Size size) {
        return size && count > UINT64_MAX / size ? 0 : allocate(count * size);
    });
    machine.define("realloc", [&, allocate](Address block, Size size) {
        chargeForBytes(machine, memory.allocationSize(block));
        return block ? memory.realloc(block, size) : allocate(size);
    });
    machine.define("free", [&](Address block) {
        if (block) memory.free(block);
    });
    machine.define("malloc_size", [&](Address block) { return memory.allocationSize(block); });
}

void defineBytes(machine::Machine& machine) {
    for (const auto* name : {"memcpy", "memmove"})
        machine.define(name, [&](Address to, Address from, Size count) {
            if (count) machine.memory().copy(to, from, count);
            chargeForBytes(machine, count);
            return to;
        });
    machine.define("memset", [&](Address to, std::uint8_t byte, Size count) {
        if (count) machine.memory().fill(to, byte, count);
        chargeForBytes(machine, count);
        return to;
    });
    machine.define("memcmp", [&](Address a, Address b, Size count) {
        return byteDifference(chargedBytes(machine, a, count), chargedBytes(machine, b, count));
    });
    machine.define("memmem", [&](Address start, Size count, Address partStart, Size partCount) {
        const auto offset = findBytes(count ? machine.memory().text(start, count) : "",
                                      chargedBytes(machine, partStart, partCount));
        chargeForBytes(machine, std::min(offset, count));
        return addressAt(start, offset);
    });
}

void defineCStrings(machine::Machine& machine) {
    machine.define("strlen", [&](Address text) { return chargedString(machine, text).size(); });
    machine.define("strnlen",
                   [&](Address text, Size limit) { return chargedString(machine, text, limit).size(); });
    machine.define("strcmp", [&](Address a, Address b) {
        return byteDifference(chargedString(machine, a), chargedString(machine, b));
    });
    machine.define("strncmp", [&](Address a, Address b, Size limit) {
        return byteDifference(chargedString(machine, a, limit), chargedString(machine, b, limit));
    });
    machine.define("strchr", [&](Address start, char character) -> Address {
        const Address found =
            start + findInString(machine, start, [&](std::string_view text) { return text.find(character); });
        return machine.memory().read<char>(found) == character ? found : 0;
    });
    machine.define("strstr", [&](Address start, Address partStart) -> Address {
        const auto part = chargedString(machine, partStart);
        const Address found = start + findInString(machine, start, [&](std::string_view text) {
                                  return findBytes(text, part);
                              });
        return part.empty() || machine.memory().read<char>(found) ? found : 0;
    });
    machine.define("strspn", [&](Address start, Address characters) {
        return findInString(machine, start, [&](std::string_view text) {
            return text.find_first_not_of(chargedString(machine, characters));
        });
    });
    machine.define("strcspn", [&](Address start, Address characters) {
        return findInString(machine, start, [&](std::string_view text) {
            return text.find_first_of(chargedString(machine, characters));
        });
    });
    machine.define("strrchr", [&](Address start, char character) {
        const auto text = chargedString(machine, start);
        return addressAt(start, character ? text.rfind(character) : text.size());
    });
}

} // namespace

void defineMemory(machine::Machine& machine) {
    defineHeap(machine);
    defineBytes(machine);
    defineCStrings(machine);
}

} // namespace lens::libc
