#pragma once

#include "tests/support/record.h"
#include "tests/support/temporary_folder.h"

namespace lens::bench {

using Files = std::vector<test::File>;

/// A class, two categories, a subclass and main, in the Objective-C that gcc also accepts.
Files fiveFiles();
/// The same program as one file.
Files oneFile();
/// A loop of messages of which some miss the cache. Each round makes about 25 steps.
Files messageLoop(int rounds);
/// That many classes and as many categories, with ten methods each, in files of 100 classes. Each class is
/// messaged.
Files manyClasses(int count);
/// As many again, all in one file, and every class declares the same twenty selectors.
Files classesWithTheSameSelectors(int count);
/// That many classes, each with a header and a source of its own.
Files manyFiles(int count);
/// A loop that sends that many messages, in the Objective-C that gcc also accepts.
Files busyProgram(int messages);
/// Builds, sorts and searches a string, an array and a dictionary of that many items.
Files largeCollections(int count);

/// The files, written to a folder that lasts as long as this does.
struct OnDisk {
    explicit OnDisk(const Files& files);
    std::string path() const { return folder.path().string(); }

    test::TemporaryFolder folder;
};

} // namespace lens::bench
