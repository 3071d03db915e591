#pragma once

#include "core/machine/observer.h"
#include "core/runtime/class.h"

namespace lens::runtime {

struct Runtime;

/// One scalar of a variable or an ivar, and what the trace says of it.
struct ShownScalar {
    image::ScalarPart part;
    trace::Id<trace::VariableInfo> info;
};

std::vector<ShownScalar> scalarsOfVariable(Runtime& runtime, const image::Variable& variable);
/// The class's own ivars, from their type encodings. Offsets are from the start of the object.
std::vector<ShownScalar> scalarsOfIvars(Runtime& runtime, const Class& cls);
/// What a block with that function has captured by value. Offsets are from the start of the block.
std::vector<ShownScalar> scalarsOfCaptures(Runtime& runtime, const machine::Routine& function);

/// The scalar's bits, widened to 64.
std::uint64_t readScalar(const Runtime& runtime, Address base, const image::ScalarPart& part);
trace::Value valueOf(Runtime& runtime, image::ScalarKind kind, std::uint64_t bits);

} // namespace lens::runtime
