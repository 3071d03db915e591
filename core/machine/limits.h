#pragma once

#include <cstdint>
#include <stop_token>

namespace lens::machine {

struct Limits {
    std::uint64_t instructions = 1'000'000'000;
    std::uint64_t heapBytes = std::uint64_t{256} << 20;
    std::uint32_t callDepth = 10'000;
    std::stop_token cancellation;
};

} // namespace lens::machine
