#include "tests/benchmarks/measure.h"
#include "tests/benchmarks/workloads.h"

#include <fmt/format.h>

namespace lens::bench {
namespace {

/// Compiles and links the folder's sources into ./peer, then runs `then`.
Command peerCommand(const OnDisk& program, std::string_view then) {
    return {
        "sh", "-c",
        fmt::format(
            R"(cd "$0" && gcc -std=gnu11 -g -I/usr/include/GNUstep -fconstant-string-class=NSConstantString *.m -o peer -lgnustep-base -lobjc && {})",
            then),
        program.path()};
}

void compareColdRuns(std::string_view what, const Files& files, std::string_view target = {}) {
    const OnDisk program(files);
    const double peer = usageOf(peerCommand(program, "./peer"), 7).milliseconds;
    const double ours = usageOf(lensCommand({"run", program.path()}), 15).milliseconds;
    report(fmt::format("cold `run` of {}", what),
           fmt::format("{}, against {} for gcc + GNUstep: {:.1f}x", asTime(ours), asTime(peer), peer / ours),
           target, peer >= 3 * ours);
}

void measureDebugger() {
    constexpr int steps = 2000;
    const OnDisk program(Files{
        {"main.m", "int main(void) {\nvolatile long total = 0;\nfor (;;) {\ntotal++;\ntotal--;\n}\n}\n"}});
    usageOf(peerCommand(program, "true"), 1);
    const auto timeFor = [&](int count) {
        return usageOf({"gdb", "-batch", "-ex", "start", "-ex", fmt::format("step {}", count),
                        program.path() + "/peer"},
                       3)
            .milliseconds;
    };
    report("for comparison, stepping in gdb",
           fmt::format("{:.0f} steps a second", steps * 1000 / (timeFor(steps + 1) - timeFor(1))));
}

void measureGrowth(std::string_view what, std::string_view command, const Files& tenth, const Files& whole,
                   std::string_view target = {}) {
    const int worstStatus = command == "check" ? 1 : 0;
    const Usage small = usageOf(lensCommand({std::string(command), OnDisk(tenth).path()}), 3, worstStatus);
    const Usage large = usageOf(lensCommand({std::string(command), OnDisk(whole).path()}), 3, worstStatus);
    const double slower = large.milliseconds / small.milliseconds;
    const double bigger = large.megabytes / small.megabytes;
    report(fmt::format("`{}`, {}", command, what),
           fmt::format("{} and {:.0f} MB: {:.1f}x and {:.1f}x those of a tenth", asTime(large.milliseconds),
                       large.megabytes, slower, bigger),
           target, std::max(slower, bigger) <= 12);
}

void measureExports() {
    const test::TemporaryFolder folder;
    const auto timeOf = [&](const std::string& file, Command arguments) {
        arguments.insert(arguments.begin(), {"export", "-o", (folder.path() / file).string()});
        return usageOf(lensCommand(arguments), 5).milliseconds;
    };
    const double figure = timeOf("figure.svg", {"which-category-wins", "--view", "classes"});
    report("`export`, one SVG", asTime(figure), "300 ms", figure < 300);
    const double deck = timeOf("deck.pdf", {"cache-grows", "--steps", "1-100", "--no-title-page"});
    report("`export`, a PDF of 100 pages", asTime(deck), "2 s", deck < 2000);
    for (const std::string format : {"png", "pptx", "html", "gif"})
        report(fmt::format("`export`, a lesson as .{}", format),
               asTime(timeOf("lesson." + format, {"exchanging-methods"})));
    const OnDisk loop(messageLoop(48'000));
    report("`export`, the charts of a million steps as .csv",
           asTime(timeOf("charts.csv", {loop.path(), "--view", "charts"})));
    report("`export`, the key steps of 500 classes as .pdf",
           asTime(timeOf("classes.pdf", {OnDisk(manyClasses(500)).path()})));
}

} // namespace

double peerMilliseconds() { return usageOf(peerCommand(OnDisk(oneFile()), "./peer"), 7).milliseconds; }

void measureCommandLine() {
    compareColdRuns("one file", oneFile(), "3x");
    compareColdRuns("five files", fiveFiles(), "3x");
    compareColdRuns("a program that sends a million messages", busyProgram(1'000'000));
    report("cold `run` of a bundled lesson",
           asTime(usageOf(lensCommand({"run", "which-category-wins"}), 15).milliseconds));
    measureDebugger();
    for (const std::string_view command : {"trace", "check"})
        measureGrowth("2,000 classes, 2,000 categories, 40,000 methods", command, manyClasses(200),
                      manyClasses(2000), "12x");
    measureGrowth("the same in one file, with shared selectors", "check", classesWithTheSameSelectors(200),
                  classesWithTheSameSelectors(2000), "12x");
    measureGrowth("a folder of 500 sources and 500 headers", "run", manyFiles(50), manyFiles(500));
    measureGrowth("50,000 strings joined, split, sorted and looked up", "run", largeCollections(5'000),
                  largeCollections(50'000));
    const OnDisk loop(messageLoop(48'000));
    report("`trace`, a million steps", asTime(usageOf(lensCommand({"trace", loop.path()}), 3).milliseconds));
    report("`trace --json`, a million steps",
           asTime(usageOf(lensCommand({"trace", "--json", loop.path()}), 3).milliseconds));
    report("`run`, until `while (1) {}` is stopped",
           asTime(usageOf(lensCommand(
                              {"run", OnDisk(Files{{"main.m", "int main(void) { while (1) {} }"}}).path()}),
                          1, 1)
                      .milliseconds));
    measureExports();
}

} // namespace lens::bench
