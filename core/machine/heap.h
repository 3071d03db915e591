#pragma once

#include "core/machine/address_space.h"
#include "core/machine/memory.h"

#include <deque>
#include <unordered_map>

namespace lens::machine {

/// An allocator whose books are outside the guest's reach. Blocks have gaps between them, and a freed one
/// waits in quarantine before it is used again, so that overruns and dangling pointers are caught.
class Heap {
public:
    static constexpr std::uint64_t granule = 16;

    Heap(AddressSpace& space, Range arena);

    /// `size` is a multiple of the granule. Nothing when the arena is used up.
    std::optional<Address> allocate(std::uint64_t size);
    void release(Range block);
    /// Whether the block had room to take the new size where it is.
    bool resize(Range block, std::uint64_t size);

    std::optional<HeapBlock> blockAt(Address address) const;
    std::optional<HeapBlock> blockContaining(Address address) const;
    std::uint64_t bytesInUse() const { return bytesInUse_; }

private:
    std::uint32_t& entryOf(Address address) const;
    void open(Range range);

    AddressSpace& space_;
    Range arena_;
    Mapping entries_; ///< For each granule where a block starts: its size, plus 1 if it is freed.
    std::vector<Address> largeBlocks_; ///< Where they start, in order.
    Address top_;
    std::uint64_t bytesInUse_ = 0;
    std::deque<Range> quarantine_;
    std::uint64_t quarantinedBytes_ = 0;
    std::unordered_map<std::uint64_t, std::vector<Address>> reusable_; ///< By capacity.
};

} // namespace lens::machine
