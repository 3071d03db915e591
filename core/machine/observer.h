#pragma once

#include "core/machine/registers.h"

namespace lens::machine {

using SourceLocation = image::SourceLocation;
using ThreadId = std::uint32_t; ///< The main thread is 0.

/// A function that can be called, guest or native. It stays where it is for the life of the machine.
struct Routine {
    Address address = 0;
    std::string_view name;
    bool isUser = false;

    // Null for a native.
    const image::Image* image = nullptr;
    const image::Object* object = nullptr;
    const image::Function* function = nullptr;
    const std::uint64_t* constants = nullptr;
    std::uint32_t linkIndex = 0;

    bool isNative() const { return function == nullptr; }
    SourceLocation location() const {
        return isNative() ? SourceLocation{} : object->resolve(function->location);
    }
};

/// Hears what the guest does. It may call back into the machine, and may throw a Fault.
class Observer {
public:
    virtual ~Observer() = default;

    /// For every guest function. Its locals lie in `frame`, apart from variable-length arrays.
    virtual void enter(const Routine& routine, const Registers& arguments, Range frame) = 0;
    /// The innermost frame returns or is unwound. Not called when a Fault or Exit ends the run.
    virtual void leave() = 0;

    /// In user code: a statement on a new line is about to run, or a loop has come round again.
    virtual void statement(SourceLocation location) = 0;
    /// In user code: a statement is over, and a brace comes next. The scope's variables are still alive.
    virtual void statementEnded() = 0;
    /// In user code: a variable of the innermost frame lives at `address`. Said again each time its
    /// declaration runs, and when a __block variable has moved to the heap.
    virtual void declared(const image::Variable& variable, Address address) = 0;

    /// What follows happens on `thread`.
    virtual void threadSwitched(ThreadId thread) = 0;
};

} // namespace lens::machine
