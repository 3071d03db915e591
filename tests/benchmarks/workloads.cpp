#include "tests/benchmarks/workloads.h"

#include <fmt/format.h>

namespace lens::bench {

Files fiveFiles() {
    const auto source = [](std::string name, std::string_view text) {
        return test::File{std::move(name), "#import \"Shape.h\"\n" + std::string(text) + "\n"};
    };
    return {{"Shape.h", R"(#import <Foundation/Foundation.h>
@interface Shape : NSObject
- (NSString *)name;
@end
@interface Shape (Area)
- (double)area;
@end
@interface Shape (Text)
- (NSString *)summary;
@end
@interface Square : Shape
@end
)"},
            source("Shape.m", "@implementation Shape\n- (NSString *)name { return @\"shape\"; }\n@end"),
            source("Shape+Area.m", "@implementation Shape (Area)\n- (double)area { return 2.25; }\n@end"),
            source("Shape+Text.m", R"(@implementation Shape (Text)
- (NSString *)summary { return [NSString stringWithFormat:@"%@ of %.2f", [self name], [self area]]; }
@end)"),
            source("Square.m", "@implementation Square\n- (NSString *)name { return @\"square\"; }\n@end"),
            source("main.m", R"(int main(void) {
    NSArray *shapes = [NSArray arrayWithObjects:[Shape new], [Square new], nil];
    for (int i = 0; i < 2; i++) puts([[[shapes objectAtIndex:i] summary] UTF8String]);
    return 0;
})")};
}

Files oneFile() {
    std::string text;
    for (const test::File& file : fiveFiles())
        text += file.path.ends_with(".h") ? file.text : file.text.substr(file.text.find('\n') + 1);
    return {{"main.m", text}};
}

Files messageLoop(int rounds) {
    return {{"main.m", test::program(fmt::format(R"(Counter *counters[] = {{[Counter new], [Doubler new]}};
for (int i = 0; i < {}; i++) {{
    Counter *counter = counters[i % 2];
    [counter add:i];
    if (i % 64 == 0)
        method_exchangeImplementations(class_getInstanceMethod([Counter class], @selector(add:)),
                                       class_getInstanceMethod([Counter class], @selector(subtract:)));
}}
printf("%ld\n", counters[0].total);)",
                                                 rounds),
                                     R"(@interface Counter : NSObject
@property (nonatomic) long total;
@end
@implementation Counter
- (void)add:(int)amount { self.total += amount; }
- (void)subtract:(int)amount { self.total -= amount; }
@end
@interface Doubler : Counter
@end
@implementation Doubler
- (void)add:(int)amount { [super add:2 * amount]; }
@end)")}};
}

Files manyClasses(int count) {
    constexpr int classesInAFile = 100;
    constexpr int methodsInAList = 10;
    constexpr int childrenOfAClass = 4;
    Files files;
    std::string declarations;
    std::string calls;
    for (int first = 0; first < count; first += classesInAFile) {
        std::string text = "#import <Foundation/Foundation.h>\n";
        std::string sends;
        for (int index = first; index < std::min(count, first + classesInAFile); ++index) {
            const std::string superclass =
                index == first ? "NSObject"
                               : fmt::format("Class{}", first + (index - first - 1) / childrenOfAClass);
            text += fmt::format("@interface Class{} : {}\n@end\n", index, superclass);
            for (const std::string_view category : {"", " (Extra)"}) {
                text += fmt::format("@implementation Class{}{}\n", index, category);
                for (int method = 0; method < methodsInAList; ++method)
                    text += fmt::format("- (int){}{}_{} {{ return {}; }}\n",
                                        category.empty() ? "own" : "extra", index, method, method);
                text += "@end\n";
            }
            sends += fmt::format("    total += [[Class{} new] extra{}_3];\n", index, first);
        }
        files.push_back({fmt::format("Part{}.m", first),
                         fmt::format("{}int part{}(void) {{\n    int total = 0;\n{}    return total;\n}}\n",
                                     text, first, sends)});
        declarations += fmt::format("int part{}(void);\n", first);
        calls += fmt::format("printf(\"%d\\n\", part{}());\n", first);
    }
    files.push_back({"main.m", test::program(calls, declarations)});
    return files;
}

Files classesWithTheSameSelectors(int count) {
    constexpr int methodsInAList = 10;
    std::string definitions;
    std::string sends;
    for (int index = 0; index < count; ++index) {
        for (const std::string_view category : {"", " (Extra)"}) {
            std::string interface =
                fmt::format("@interface Class{}{}\n", index, category.empty() ? " : NSObject" : category);
            std::string implementation = fmt::format("@implementation Class{}{}\n", index, category);
            for (int method = 0; method < methodsInAList; ++method) {
                const std::string head =
                    fmt::format("- (int){}{}", category.empty() ? "own" : "extra", method);
                interface += head + ";\n";
                implementation += head + " { return 1; }\n";
            }
            definitions += fmt::format("{}@end\n{}@end\n", interface, implementation);
        }
        sends += fmt::format("[[Class{} new] extra3];\n", index);
    }
    return {{"main.m", test::program(sends, definitions)}};
}

Files manyFiles(int count) {
    Files files;
    std::string imports;
    std::string sends;
    for (int index = 0; index < count; ++index) {
        const std::string name = fmt::format("Class{}", index);
        const std::string import = fmt::format("#import \"{}.h\"\n", name);
        files.push_back(
            {name + ".h",
             fmt::format("#import <Foundation/Foundation.h>\n@interface {} : NSObject\n- (int)size;\n@end\n",
                         name)});
        files.push_back({name + ".m", fmt::format("{}@implementation {}\n- (int)size {{ return 1; }}\n@end\n",
                                                  import, name)});
        imports += import;
        sends += fmt::format("[[{} new] size];\n", name);
    }
    files.push_back({"main.m", test::program(sends, imports)});
    return files;
}

Files busyProgram(int messages) {
    return {{"main.m", fmt::format(R"(#import <Foundation/Foundation.h>
@interface Doubler : NSObject
- (long)twice:(long)number;
@end
@implementation Doubler
- (long)twice:(long)number {{ return 2 * number; }}
@end
int main(void) {{
    Doubler *doubler = [Doubler new];
    long total = 0;
    for (int i = 0; i < {}; i++) total += [doubler twice:i];
    printf("%ld\n", total);
    return 0;
}})",
                                   messages)}};
}

Files largeCollections(int count) {
    return {{"main.m", test::program(fmt::format(R"(NSMutableString *text = [NSMutableString string];
NSMutableDictionary *index = [NSMutableDictionary dictionary];
for (int i = 0; i < {0}; i++) {{
    NSString *word = [NSString stringWithFormat:@"word number %d", i * 7919 % {0}];
    [text appendFormat:@"%@,", word];
    index[word] = @(i);
}}
NSArray *words = [[text componentsSeparatedByString:@","] sortedArrayUsingSelector:@selector(compare:)];
NSLog(@"%lu %@", words.description.length, index[words.lastObject]);)",
                                                 count))}};
}

OnDisk::OnDisk(const Files& files) {
    for (const test::File& file : files) folder.write(file.path, file.text);
}

} // namespace lens::bench
