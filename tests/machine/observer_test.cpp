#include "tests/machine/guest.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <map>

namespace lens::test {
namespace {

using image::ScalarKind;
using testing::ElementsAre;

class Observed : public testing::Test, machine::Observer {
protected:
    void run(std::string_view source) {
        for (const char* name :
             {"objc_storeStrong", "objc_retain", "objc_release", "objc_retainBlock", "_Block_object_dispose",
              "objc_autoreleasePoolPush", "objc_autoreleasePoolPop"})
            guest.machine.define(name, [] {});
        guest.machine.setObserver(this);
        guest.load(source);
        guest.call();
    }

    std::vector<std::string> partsOf(const std::string& name) const {
        std::vector<std::string> parts;
        for (const image::ScalarPart& part : variables.at(name)->parts)
            parts.push_back(fmt::format("{}@{}+{}", part.path, part.offset, part.size));
        return parts;
    }

    Guest guest;
    std::vector<std::uint32_t> lines;
    std::vector<std::string> calls;
    std::map<std::string, const image::Variable*> variables;
    std::map<std::string, std::vector<machine::Address>> addresses;

private:
    void enter(const machine::Routine& routine, const machine::Registers&, machine::Range) override {
        calls.emplace_back(routine.name);
    }
    void leave() override { calls.emplace_back("return"); }
    void statement(machine::SourceLocation location) override { lines.push_back(location.line); }
    void statementEnded() override {}
    void threadSwitched(machine::ThreadId) override {}

    void declared(const image::Variable& variable, machine::Address address) override {
        variables[variable.name] = &variable;
        addresses[variable.name].push_back(address);
    }
};

TEST_F(Observed, EachStatementIsReportedOnceAtItsFirstLine) {
    run(R"(int add(int a, int b) {
        return a + b;
    }
    int main(void) {
        id kept = 0;
        @autoreleasepool {
            print(add(1,
                      add(2, 3)));
        }
        if (kept)
            print(0);
        else
            print(1);
        return 0;
    })");
    EXPECT_THAT(lines, ElementsAre(5, 7, 2, 2, 10, 13, 14));
    EXPECT_THAT(calls, ElementsAre("main", "add", "return", "add", "return", "return"));
}

TEST_F(Observed, LoopsAreReportedEachTimeRound) {
    run(R"(int main(void) {
        int n = 2;
        while (n) n--;
        for (int i = 0; i < 2; i++) {
            if (i == 0)
                continue;
            n++;
        }
        do {
            n++;
        } while (n < 3);
        switch (n) {
        case 3:
            break;
        }
    })");
    EXPECT_THAT(lines, ElementsAre(2, 3, 3, 3, 4, 5, 6, 4, 5, 7, 4, 10, 11, 10, 11, 12, 14));
}

TEST_F(Observed, BlocksHaveStatementsAndCapturedVariables) {
    run(R"(int main(void) {
        __block int shared = 1;
        int copied = 2;
        ^{
            shared += copied;
        }();
        print((long)&shared);
    })");
    EXPECT_THAT(lines, ElementsAre(2, 3, 4, 5, 7));
    EXPECT_THAT(addresses["shared"], ElementsAre(guest.printed.at(0), guest.printed.at(0)));
    EXPECT_EQ(guest.machine.memory().read<int>(addresses["copied"].at(1)), 2);
}

TEST_F(Observed, VariablesAreFlattenedToScalars) {
    run(R"(@class Person; typedef struct { struct { double x, y; } origin; char tag[2]; unsigned a : 3, b : 9; } Shape;
    static const char *title = "t";
    int main(void) {
        Shape shape;
        {
            Person *person; SEL selector; Class class; void (^block)(void); id object; _Bool flag;
        }
        int many[100];
        return title[0];
    })");
    EXPECT_THAT(partsOf("shape"), ElementsAre(".origin.x@0+8", ".origin.y@8+8", ".tag[0]@16+1",
                                              ".tag[1]@17+1", ".a@18+1", ".b@18+2"));
    EXPECT_EQ(variables["shape"]->parts.back().bitOffset, 3);
    EXPECT_EQ(variables["shape"]->lastLine, 10U);
    EXPECT_EQ(variables["person"]->lastLine, 7U);
    EXPECT_EQ(variables["many"]->parts.size(), image::Variable::maxParts);

    const auto typeOf = [&](const char* name) {
        return std::pair(variables.at(name)->typeName, variables.at(name)->parts.at(0).kind);
    };
    EXPECT_THAT(typeOf("person"), testing::Pair("Person *", ScalarKind::Object));
    EXPECT_THAT(typeOf("object"), testing::Pair("id", ScalarKind::Object));
    EXPECT_THAT(typeOf("selector"), testing::Pair("SEL", ScalarKind::Selector));
    EXPECT_THAT(typeOf("class"), testing::Pair("Class", ScalarKind::Class));
    EXPECT_THAT(typeOf("block"), testing::Pair("block", ScalarKind::Block));
    EXPECT_THAT(typeOf("many"), testing::Pair("int[100]", ScalarKind::Signed));

    const auto& globals = guest.machine.images().front().image->object(0).globals;
    ASSERT_EQ(globals.size(), 1U);
    EXPECT_EQ(globals[0].variable.typeName, "const char *");
    EXPECT_EQ(globals[0].variable.parts.at(0).kind, ScalarKind::CString);
}

TEST_F(Observed, GuestStoresTripWatches) {
    std::vector<std::size_t> counts;
    guest.machine.define("watch",
                         [&](machine::Address address) { guest.machine.memory().watch(address, 4); });
    guest.machine.define("drain", [&] { counts.push_back(guest.machine.memory().drainWrites().size()); });
    run(R"(void watch(int *), drain(void);
    int main(void) {
        int local = 0, other = 0, *block = malloc(8);
        watch(&local); watch(block);
        other = block[1] = 1; drain();
        local = 1; local = 2; drain();
        local = block[0] = 3; drain();
        __builtin_memset(block, 0, 8); drain();
    })");
    EXPECT_THAT(counts, ElementsAre(0, 1, 2, 1));
}

} // namespace
} // namespace lens::test
