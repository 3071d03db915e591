#include "ui/charts/statistics.h"

#include <algorithm>

namespace lens::charts {
namespace {

/// Follows each dispatch through the trace. They nest, as when a lookup sends +initialize.
class MessageCollector {
public:
    void visit(trace::StepNumber number, const trace::Step& step) {
        if (step.dispatchStart == trace::noStep) return;
        while (!open_.empty() && open_.back().start > step.dispatchStart) open_.pop_back();

        if (const auto* hit = step.as<trace::CacheHit>(); hit && hit->forSend)
            add(step, {number, hit->cls, hit->selector, true, hit->probes});
        if (const auto* miss = step.as<trace::CacheMiss>(); miss && miss->forSend)
            add(step, {number, miss->cls, miss->selector, false, miss->probes});
        if (open_.empty() || open_.back().start != step.dispatchStart) return;

        Message& message = messages_[open_.back().message];
        if (const auto* search = step.as<trace::ListSearched>()) message.comparisons += search->comparisons;
        if (const auto* cache = step.as<trace::SuperclassCache>()) message.probes += cache->probes;
        if (step.as<trace::Call>()) open_.pop_back();
    }

    std::vector<Message> take() { return std::move(messages_); }

private:
    struct Dispatch {
        trace::StepNumber start;
        std::size_t message;
    };

    void add(const trace::Step& step, Message message) {
        hits_ += message.isHit ? 1 : 0;
        message.hitsSoFar = hits_;
        open_.push_back({step.dispatchStart, messages_.size()});
        messages_.push_back(message);
    }

    std::vector<Dispatch> open_;
    std::vector<Message> messages_;
    std::uint32_t hits_ = 0;
};

class Tallies {
public:
    void add(trace::ClassId cls, trace::Name selector, Tally::Total total) {
        const auto [place, isNew] = places_.try_emplace(cls ? cls.index : selector.index, tallies_.size());
        if (isNew) tallies_.push_back({cls, selector, {}});
        auto& totals = tallies_[place->second].totals;
        if (!isNew)
            total = {total.step, totals.back().first + total.first, totals.back().second + total.second};
        totals.push_back(total);
    }

    std::vector<Tally> takeLargestFirst() {
        std::ranges::sort(tallies_, std::greater{}, [](const Tally& tally) {
            return std::pair(tally.totals.back().sum(), trace::never - tally.totals.front().step);
        });
        return std::move(tallies_);
    }

private:
    std::unordered_map<std::uint32_t, std::size_t> places_;
    std::vector<Tally> tallies_;
};

} // namespace

Tally::Total Tally::at(trace::StepNumber step) const {
    const auto after = std::ranges::upper_bound(totals, step, {}, &Total::step);
    return after == totals.begin() ? Total{} : *std::prev(after);
}

std::size_t Statistics::messagesAt(trace::StepNumber step) const {
    return std::ranges::upper_bound(messages, step, {}, &Message::step) - messages.begin();
}

double Statistics::hitRate(std::size_t count) const {
    return count == 0 ? 0 : 100.0 * messages[count - 1].hitsSoFar / static_cast<double>(count);
}

Statistics gatherStatistics(const trace::Trace& trace) {
    MessageCollector collector;
    trace::StepNumber number = 0;
    for (const trace::Step& step : trace.steps) collector.visit(++number, step);

    std::vector<Message> messages = collector.take();
    Tallies costs;
    Tallies answers;
    for (const Message& message : messages) {
        costs.add({}, message.selector, {message.step, message.probes, message.comparisons});
        answers.add(message.cls, {}, {message.step, message.isHit ? 1U : 0U, message.isHit ? 0U : 1U});
    }
    return {std::move(messages), costs.takeLargestFirst(), answers.takeLargestFirst()};
}

bool isAmong(const trace::Trace& trace, trace::ClassId cls, std::span<const trace::ClassId> classes) {
    const auto covers = [&](trace::ClassId chosen) { return chosen == cls || chosen == trace.nonMeta(cls); };
    return classes.empty() || std::ranges::any_of(classes, covers);
}

std::vector<const Tally*> answersOf(const trace::Trace& trace, const Statistics& statistics,
                                    std::span<const trace::ClassId> classes) {
    std::vector<const Tally*> tallies;
    for (const Tally& tally : statistics.answers)
        if (isAmong(trace, tally.cls, classes)) tallies.push_back(&tally);
    return tallies;
}

trace::ClassId busiestCache(const trace::Trace& trace, const Statistics& statistics,
                            std::span<const trace::ClassId> classes) {
    const auto tallies = answersOf(trace, statistics, classes);
    const auto interest = [&](const Tally* tally) {
        return std::pair(trace[tally->cls].isUser,
                         trace.histories.caches.until(tally->cls, trace::never).size());
    };
    return tallies.empty() ? trace::ClassId{} : std::ranges::max(tallies, {}, interest)->cls;
}

std::vector<Occupancy> occupancyOf(const trace::Trace& trace, trace::ClassId cls) {
    std::vector<Occupancy> sizes;
    for (const auto& entry : trace.histories.caches.until(cls, trace.stepCount()))
        sizes.push_back({entry.step, entry.change.occupied, entry.change.capacity});
    return sizes;
}

} // namespace lens::charts
