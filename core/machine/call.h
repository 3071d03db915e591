#pragma once

#include "core/machine/memory.h"
#include "core/machine/registers.h"

#include <functional>
#include <tuple>

namespace lens::machine {

class Interpreter;

/// Reads variadic arguments. A guest's va_list is just the address of the next one.
class VariadicCursor {
public:
    VariadicCursor(const Memory& memory, Address next) : memory_(&memory), next_(next) {}

    /// T is the promoted type: int, not char; double, not float.
    template <typename T>
    T next() {
        const auto value = memory_->read<T>(next_);
        next_ += (sizeof(T) + 7) / 8 * 8;
        return value;
    }

    Address position() const { return next_; }

private:
    const Memory* memory_;
    Address next_;
};

/// A call of a native function, in progress.
class Call {
public:
    /// `site` is the guest's call instruction, or null when native code calls.
    Call(Interpreter& interpreter, Registers& callRegisters, const image::Instruction* site)
        : registers(callRegisters), interpreter_(interpreter), site_(site) {}

    /// The arguments on entry, and the result on return. Nested calls leave them alone.
    Registers& registers;

    VariadicCursor variadics() const;

    /// When the native returns, jumps to `function` with the registers as they then are.
    void tailCall(Address function) { target_ = function; }
    std::optional<Address> tailCallTarget() const { return target_; }

    /// For objc_autoreleaseReturnValue: whether the result goes straight to a call site that claims it.
    bool resultWillBeClaimed() const;

private:
    Interpreter& interpreter_;
    const image::Instruction* site_;
    std::optional<Address> target_;
};

using Native = std::function<void(Call&)>;

namespace detail {

template <typename Result, typename... Parameters, typename Function>
void callWithRegisters(Registers& registers, Function&& function) {
    static_assert(RegisterCursor::fits<Parameters...>);
    [[maybe_unused]] RegisterCursor cursor(registers);
    // Braces evaluate from left to right.
    const std::tuple<Parameters...> arguments{fromBits<Parameters>(cursor.next<Parameters>())...};
    if constexpr (std::is_void_v<Result>)
        std::apply(function, arguments);
    else
        registers.setResult(std::apply(function, arguments));
}

template <typename Signature>
struct Unpacker;

template <typename Result, typename... Parameters>
struct Unpacker<std::function<Result(Parameters...)>> {
    static void run(auto& function, Call& call) {
        callWithRegisters<Result, Parameters...>(call.registers, function);
    }
};

template <typename Result, typename... Parameters>
struct Unpacker<std::function<Result(Call&, Parameters...)>> {
    static void run(auto& function, Call& call) {
        callWithRegisters<Result, Parameters...>(
            call.registers, [&](Parameters... arguments) { return function(call, arguments...); });
    }
};

} // namespace detail

/// Wraps a function whose parameters and result are scalars. It may take a `Call&` before them.
template <typename Function>
Native makeNative(Function function) {
    using Unpacker = detail::Unpacker<decltype(std::function{function})>;
    return [function = std::move(function)](Call& call) mutable { Unpacker::run(function, call); };
}

} // namespace lens::machine
