#include "tests/charts/charted_program.h"
#include "ui/charts/statistics.h"
#include "ui/charts/thinning.h"

#include <gmock/gmock.h>
#include <random>

using namespace lens;
using namespace lens::charts;
using namespace testing;

namespace {

std::vector<charts::Message> messagesNamed(std::string_view selector) {
    const trace::Trace& trace = *test::chartedTrace();
    std::vector<charts::Message> messages = gatherStatistics(trace).messages;
    std::erase_if(messages,
                  [&](const charts::Message& message) { return trace[message.selector] != selector; });
    return messages;
}

} // namespace

TEST(Statistics, OnlyTheFirstSendToEachClassMisses) {
    std::string answers;
    for (const charts::Message& message : messagesNamed("run")) answers += message.isHit ? 'H' : 'm';
    EXPECT_EQ(answers, "mHHHHm");
}

TEST(Statistics, OnlyAMissSearchesMethodLists) {
    const auto messages = messagesNamed("run");
    EXPECT_EQ(messages[0].comparisons, 2U) << "Student's one method, then Person's";
    EXPECT_EQ(messages[1].comparisons, 0U);
    EXPECT_GE(messages[1].probes, 1U);
    EXPECT_EQ(messages[5].comparisons, 1U);
}

TEST(Statistics, AgreeWithCountingTheStepsAtEveryStep) {
    const trace::Trace& trace = *test::chartedTrace();
    const Statistics statistics = gatherStatistics(trace);
    std::uint64_t hits = 0;
    std::uint64_t misses = 0;
    for (trace::StepNumber step = 1; step <= trace.stepCount(); ++step) {
        if (const auto* hit = trace.step(step).as<trace::CacheHit>()) hits += hit->forSend ? 1 : 0;
        if (const auto* miss = trace.step(step).as<trace::CacheMiss>()) misses += miss->forSend ? 1 : 0;
        Tally::Total all;
        for (const Tally& tally : statistics.answers) {
            all.first += tally.at(step).first;
            all.second += tally.at(step).second;
        }
        ASSERT_EQ(std::pair(all.first, all.second), std::pair(hits, misses)) << "step " << step;
        ASSERT_EQ(statistics.messagesAt(step), hits + misses);
    }
    EXPECT_DOUBLE_EQ(statistics.hitRate(hits + misses), 100.0 * hits / (hits + misses));
}

TEST(Statistics, TheBusiestCacheIsTheOneThatChangesMost) {
    const trace::Trace& trace = *test::chartedTrace();
    const Statistics statistics = gatherStatistics(trace);
    EXPECT_EQ(busiestCache(trace, statistics, {}), trace.findClass("Student"));
    const std::array chosen{trace.findClass("Person")};
    EXPECT_EQ(trace.nonMeta(busiestCache(trace, statistics, chosen)), chosen[0]);
}

TEST(Decimation, KeepsTheEndsAndTheExtremesInOrder) {
    std::mt19937 random(7);
    for (const std::size_t count : {1, 2, 99, 100, 101, 100'000}) {
        std::vector<double> values(count);
        for (double& value : values) value = static_cast<double>(random());
        const auto kept = decimate(count, 50, [&](std::size_t index) { return values[index]; });
        EXPECT_LE(kept.size(), 102U);
        EXPECT_TRUE(std::ranges::is_sorted(kept));
        EXPECT_EQ(std::pair(kept.front(), kept.back()), std::pair(std::size_t{0}, count - 1));
        EXPECT_THAT(kept, Contains(std::ranges::max_element(values) - values.begin()));
        EXPECT_THAT(kept, Contains(std::ranges::min_element(values) - values.begin()));
    }
}

TEST(Decimation, DropsOnlyThePointsThatCannotBeSeen) {
    const QList<QPointF> curve{{0, 0}, {1000, 0.1}, {2000, 0}, {3000, 1}, {4000, 0}};
    EXPECT_EQ(simplified(curve, {8, 1}), (QList<QPointF>{{0, 0}, {2000, 0}, {3000, 1}, {4000, 0}}));
    EXPECT_EQ(simplified(curve, {8, 0.125}), curve);
}
