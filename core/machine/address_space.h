#pragma once

#include "core/machine/fault.h"
#include "core/machine/mapping.h"

#include <cstring>
#include <span>
#include <vector>

namespace lens::machine {

/// The guest's address map, after a device's.
namespace region {
constexpr Range low{image::executableBase, 0xc000'0000}; ///< Images and the three below.
constexpr Range stacks{0x1'6000'0000, 0x1000'0000};
constexpr Range natives{0x1'a000'0000, 0x1000'0000};
constexpr Range lowHeap{0x1'b000'0000, 0x0fff'0000};
constexpr Range heap{0x6000'0000'0000, 0x8000'0000};
} // namespace region

/// What each guest byte allows, kept in a shadow byte. An unmapped byte allows nothing.
namespace permission {
constexpr std::uint8_t guestRead = 1;
constexpr std::uint8_t guestWrite = 2;
constexpr std::uint8_t read = 4;
constexpr std::uint8_t write = 8;
constexpr std::uint8_t watched = 16;
constexpr std::uint8_t watchStart = 32;
constexpr std::uint8_t armed = 64; ///< Watched, and not written since the last drain.

constexpr std::uint8_t readOnly = guestRead | read;
constexpr std::uint8_t readWrite = readOnly | guestWrite | write;
} // namespace permission

/// Guest bytes and their shadows in one host reservation, so that checking an access is one test.
class AddressSpace {
public:
    static constexpr std::size_t guardSize = 0x1000;
    static constexpr std::size_t shadowDistance =
        guardSize + region::low.size + region::heap.size + guardSize;

    AddressSpace() : mapping_(2 * shadowDistance) {}

    /// An address outside every region gives a byte that allows nothing.
    static std::size_t offsetOf(Address address) {
        if (region::low.contains(address)) return guardSize + (address - region::low.address);
        if (region::heap.contains(address))
            return guardSize + region::low.size + (address - region::heap.address);
        return 0;
    }

    std::uint8_t* host(Address address) const { return mapping_.as<std::uint8_t>() + offsetOf(address); }
    std::uint8_t* shadow(Address address) const { return host(address) + shadowDistance; }

    /// Whether the shadows of the T at `host` are all `expected` in the bits of `tested`.
    template <typename T>
    static bool shadowsAre(const std::uint8_t* host, std::uint8_t tested, std::uint8_t expected) {
        constexpr auto eachByte = static_cast<T>(0x0101'0101'0101'0101);
        T shadows;
        std::memcpy(&shadows, host + shadowDistance, sizeof shadows);
        return (shadows & static_cast<T>(eachByte * tested)) == static_cast<T>(eachByte * expected);
    }

    /// How many bytes in a row, up to `size`, pass the test of shadowsAre.
    std::uint64_t countWhile(Address address, std::uint64_t size, std::uint8_t tested,
                             std::uint8_t expected) const;
    bool allows(Address address, std::uint64_t size, std::uint8_t needed) const {
        return countWhile(address, size, needed, needed) == size;
    }

    void protect(Range range, std::uint8_t permissions) {
        std::memset(shadow(range.address), permissions, range.size);
    }
    /// For mapped bytes only.
    void changeShadows(Range range, std::uint8_t cleared, std::uint8_t set);

    void watch(Range range);
    void unwatch(Range range);
    /// To be called for every write to mapped bytes that may be armed.
    void noteWrite(Range range);
    bool hasWrites() const { return !written_.empty(); }
    std::span<const Range> drainWrites();

private:
    Range watchStartingAt(Address start) const;

    Mapping mapping_;
    std::vector<Address> written_;
    std::vector<Range> drained_;
};

} // namespace lens::machine
