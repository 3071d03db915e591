#pragma once

#include "core/trace/trace.h"

namespace lens::charts {

/// One message that consulted a cache.
struct Message {
    trace::StepNumber step = trace::noStep; ///< Where the cache answered.
    trace::ClassId cls;
    trace::Name selector;
    bool isHit = false;
    std::uint32_t probes = 0;      ///< Buckets read, in this cache and the superclasses'.
    std::uint32_t comparisons = 0; ///< Entries of method lists read.
    std::uint32_t hitsSoFar = 0;   ///< In the whole run, this message included.
};

/// Two running totals over the messages of one class or of one selector.
struct Tally {
    struct Total {
        trace::StepNumber step = trace::noStep;
        std::uint64_t first = 0;
        std::uint64_t second = 0;

        std::uint64_t sum() const { return first + second; }
    };

    trace::ClassId cls;        ///< Set in a class's tally.
    trace::Name selector;      ///< Set in a selector's.
    std::vector<Total> totals; ///< One a message; never empty.

    Total at(trace::StepNumber step) const;
};

/// What the charts show of a run, gathered in one pass.
struct Statistics {
    std::vector<Message> messages;
    std::vector<Tally> costs;   ///< Probes and comparisons by selector, the costliest first.
    std::vector<Tally> answers; ///< Hits and misses by class, the busiest first.

    /// How many messages have had their answer by that step.
    std::size_t messagesAt(trace::StepNumber step) const;
    /// In percent, over the first `count` messages.
    double hitRate(std::size_t count) const;
};

Statistics gatherStatistics(const trace::Trace& trace);

/// Whether it is one of these classes or of their metaclasses. With no classes, every class is.
bool isAmong(const trace::Trace& trace, trace::ClassId cls, std::span<const trace::ClassId> classes);
/// The tallies of those classes, the busiest first.
std::vector<const Tally*> answersOf(const trace::Trace& trace, const Statistics& statistics,
                                    std::span<const trace::ClassId> classes);
/// Of those, the one whose cache changes most often, the user's before a framework's; may be none.
trace::ClassId busiestCache(const trace::Trace& trace, const Statistics& statistics,
                            std::span<const trace::ClassId> classes);

/// The size of a cache from one step on.
struct Occupancy {
    trace::StepNumber step = trace::noStep;
    std::uint32_t occupied = 0;
    std::uint32_t capacity = 0;
};

std::vector<Occupancy> occupancyOf(const trace::Trace& trace, trace::ClassId cls);

} // namespace lens::charts
