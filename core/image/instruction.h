#pragma once

#include <cstdint>

namespace lens::image {

/// A frame's values live in 64-bit slots, zero-extended; a float is its bit pattern. Slots below zero hold
/// the function's constants. Unless a comment says otherwise, an operation computes slot a from slots b and
/// c, on values `Instruction::bits` wide.
enum class Op : std::uint8_t {
    Move,
    MoveIf, ///< a = b if c is not zero
    Truncate,
    SignExtend, ///< from `detail` bits

    Add,
    Subtract,
    Multiply,
    DivideUnsigned,
    DivideSigned,
    RemainderUnsigned,
    RemainderSigned,
    And,
    Or,
    Xor,
    ShiftLeft,
    ShiftRightUnsigned,
    ShiftRightSigned,
    Equal,
    NotEqual,
    LessUnsigned,
    LessOrEqualUnsigned,
    LessSigned,
    LessOrEqualSigned,
    AddScaled, ///< a = b + c * detail
    Bits,      ///< the BitFunction `detail` of b
    Overflows, ///< whether the Overflow `detail` happens to b and c
    Wide,      ///< the operation in wideDetail, on integers of 65 to 128 bits, each in two slots

    FloatAdd,
    FloatSubtract,
    FloatMultiply,
    FloatDivide,
    FloatCompare,     ///< whether the FloatOrder of b and c is among those in `detail`
    FloatMultiplyAdd, ///< a += b * c, rounded once
    FloatMath,        ///< the MathFunction `detail`
    FloatResize,
    FloatToSigned, ///< from a float `detail` bits wide
    FloatToUnsigned,
    SignedToFloat, ///< to a float `detail` bits wide
    UnsignedToFloat,

    Load1, ///< a = memory at slot b plus the number c
    Load2,
    Load4,
    Load8,
    Store1, ///< memory at slot b plus the number c = a
    Store2,
    Store4,
    Store8,
    LoadLocal1, ///< a = the frame's memory at offset c
    LoadLocal2,
    LoadLocal4,
    LoadLocal8,
    StoreLocal1,
    StoreLocal2,
    StoreLocal4,
    StoreLocal8,
    LocalAddress,  ///< a = the address of the frame's offset c
    CopyMemory,    ///< c bytes from b to a
    FillMemory,    ///< c bytes at a with b
    AllocateStack, ///< a = b fresh bytes, aligned to c
    SaveStack,
    RestoreStack,

    Jump,        ///< to instruction c of the function
    JumpIfEqual, ///< to c, comparing slots a and b
    JumpIfNotEqual,
    JumpIfLessUnsigned,
    JumpIfLessOrEqualUnsigned,
    JumpIfLessSigned,
    JumpIfLessOrEqualSigned,

    SetRegister, ///< the Register `detail` = a
    GetRegister,
    Call, ///< the function in slot a, with CallFlags in `detail`; c is the landing pad, or 0
    Return,
    Catch,   ///< a landing pad starts with one of these for each type that it catches, in slot a,
    Landing, ///< then this: a = the exception, a + 1 = its type; `detail` is 1 if it has cleanups
    Resume,
    Trap, ///< the TrapKind `detail`

    Statement,    ///< one begins in file a, line b, column c
    Repeat,       ///< a loop on a single line comes round again
    Declare,      ///< the object's variable c lives at a
    StatementEnd, ///< what follows, such as a scope's cleanups, belongs to none
};

/// Numbers of the argument registers, in the order of machine::Registers.
namespace Register {
constexpr std::uint16_t perKind = 8;
constexpr std::uint16_t firstInteger = 0;
constexpr std::uint16_t indirectResult = 8;
constexpr std::uint16_t firstFloat = 9;
constexpr std::uint16_t stack = 17;
constexpr std::uint16_t count = 18;
} // namespace Register

namespace CallFlags {
constexpr std::uint16_t resultIsClaimed = 1; ///< ARC's marker follows the call.
constexpr std::uint16_t isTailCall = 2;      ///< The back end would jump, leaving no frame.
} // namespace CallFlags

namespace FloatOrder {
constexpr std::uint16_t equal = 1;
constexpr std::uint16_t greater = 2;
constexpr std::uint16_t less = 4;
constexpr std::uint16_t unordered = 8;
} // namespace FloatOrder

enum class BitFunction : std::uint8_t { CountOnes, LeadingZeros, TrailingZeros, SwapBytes, Reverse };

enum class Overflow : std::uint8_t {
    AddSigned,
    AddUnsigned,
    SubtractSigned,
    SubtractUnsigned,
    MultiplySigned,
    MultiplyUnsigned,
};

enum class MathFunction : std::uint8_t {
    Remainder,
    Power,
    Minimum,
    Maximum,
    CopySign,
    Absolute,
    SquareRoot,
    Floor,
    Ceiling,
    Truncate,
    Round,
    RoundToEven,
    Sine,
    Cosine,
    Tangent,
    ArcSine,
    ArcCosine,
    ArcTangent,
    HyperbolicSine,
    HyperbolicCosine,
    HyperbolicTangent,
    Exp,
    Exp2,
    Exp10,
    Log,
    Log2,
    Log10,
    Classify, ///< One bit, in the order of llvm.is.fpclass.
};

enum class TrapKind : std::uint8_t { Unreachable, Requested, BadLabel };

/// A Wide instruction's `detail`: the operation, and that operation's own detail.
constexpr std::uint16_t wideDetail(Op op, std::uint16_t detail) {
    return static_cast<std::uint16_t>(static_cast<unsigned>(op) | detail << 8U);
}

struct Instruction {
    Op op = Op::Trap;
    std::uint8_t bits = 64;
    std::uint16_t detail = 0;
    std::int32_t a = 0;
    std::int32_t b = 0;
    std::int32_t c = 0;
};

} // namespace lens::image
