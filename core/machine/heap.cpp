#include "core/machine/heap.h"

#include <algorithm>
#include <bit>

namespace lens::machine {
namespace {

constexpr std::uint64_t quarantineSize = std::uint64_t{32} << 20;
constexpr std::uint32_t freedFlag = 1;
constexpr std::uint64_t largestSmallBlock = 256;

/// Large blocks come in few sizes, so that they can grow in place and be used again.
std::uint64_t capacityFor(std::uint64_t size) {
    return size <= largestSmallBlock ? size : std::bit_ceil(size);
}

} // namespace

Heap::Heap(AddressSpace& space, Range arena)
    : space_(space), arena_(arena), entries_(arena.size / granule * sizeof(std::uint32_t)),
      top_(arena.address + 0x4000) {}

std::uint32_t& Heap::entryOf(Address address) const {
    return entries_.as<std::uint32_t>()[(address - arena_.address) / granule];
}

void Heap::open(Range range) {
    std::memset(space_.host(range.address), 0, range.size);
    space_.protect(range, permission::readWrite);
}

std::optional<Address> Heap::allocate(std::uint64_t size) {
    const std::uint64_t capacity = capacityFor(size);
    Address address = top_;
    if (const auto found = reusable_.find(capacity); found != reusable_.end() && !found->second.empty()) {
        address = found->second.back();
        found->second.pop_back();
        open({address, size});
    } else if (capacity + granule <= arena_.end() - top_) {
        if (size > largestSmallBlock) largeBlocks_.push_back(address);
        top_ += capacity + granule;
        space_.protect({address, size}, permission::readWrite);
    } else {
        return std::nullopt;
    }
    entryOf(address) = size;
    bytesInUse_ += size;
    return address;
}

void Heap::release(Range block) {
    space_.protect(block, 0);
    entryOf(block.address) |= freedFlag;
    bytesInUse_ -= block.size;
    quarantine_.push_back(block);
    quarantinedBytes_ += block.size;
    while (quarantinedBytes_ - quarantine_.front().size > quarantineSize) {
        const Range oldest = quarantine_.front();
        quarantine_.pop_front();
        quarantinedBytes_ -= oldest.size;
        reusable_[capacityFor(oldest.size)].push_back(oldest.address);
    }
}

bool Heap::resize(Range block, std::uint64_t size) {
    if (capacityFor(size) != capacityFor(block.size)) return false;
    if (size > block.size)
        open({block.end(), size - block.size});
    else
        space_.protect({block.address + size, block.size - size}, 0);
    entryOf(block.address) = size;
    bytesInUse_ += size - block.size;
    return true;
}

std::optional<HeapBlock> Heap::blockAt(Address address) const {
    if (!arena_.contains(address) || address % granule != 0) return std::nullopt;
    const std::uint32_t entry = entryOf(address);
    if (entry == 0) return std::nullopt;
    return HeapBlock{{address, entry & ~freedFlag}, (entry & freedFlag) != 0};
}

std::optional<HeapBlock> Heap::blockContaining(Address address) const {
    std::optional<HeapBlock> block;
    for (Address back = 0; back < largestSmallBlock && !block; back += granule)
        block = blockAt(address / granule * granule - back);
    if (!block) {
        const auto after = std::ranges::upper_bound(largeBlocks_, address);
        if (after != largeBlocks_.begin()) block = blockAt(*std::prev(after));
    }
    return block && block->range.contains(address) ? block : std::nullopt;
}

} // namespace lens::machine
