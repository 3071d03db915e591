#pragma once

#include "core/narration/wording.h"

namespace lens::narration {

/// The life and death of objects.
struct ObjectSentences : Wording {
    using Wording::Wording;

    Narration operator()(const trace::ObjectCreated& e) const {
        return {fmt::format("{} is allocated.", name(e.object)),
                fmt::format("{} of zeros, an isa that leads to {}, and a retain count of 1.",
                            counted(trace[e.object].allocatedSize, "byte"),
                            name(trace[e.object].firstClass))};
    }

    Narration operator()(const trace::Teardown& e) const {
        using enum trace::Teardown::Stage;
        const std::string object = name(e.object);
        switch (e.stage) {
        case LastRelease:
            return {fmt::format("{} loses its last owner.", object),
                    "It is sent -dealloc at once. Weak references to it already read nil."};
        case DestroyIvars:
            return {fmt::format("{}'s .cxx_destruct releases its ivars in {}.", name(e.cls), object),
                    "That happens after every -dealloc, subclass first."};
        case RemoveAssociations:
            return {fmt::format("The objects associated with {} are let go.", object),
                    "They outlast -dealloc and the ivars."};
        case ClearWeakReferences:
            return {fmt::format("Weak variables that point to {} are set to nil.", object),
                    "The runtime has kept the address of each one."};
        case Freed: return {fmt::format("{} is freed.", object), "Any plain pointer to it now dangles."};
        }
        return {};
    }

    Narration operator()(const trace::AssociationSet& e) const {
        if (!e.value)
            return {fmt::format("The association {} of {} is removed.", trace[e.key], name(e.owner)),
                    "Setting nil removes the key."};
        return {fmt::format("{} is associated with {} under {}.", name(e.value), name(e.owner), trace[e.key]),
                fmt::format("Policy {}. It is kept in a global table, not in the object.",
                            policyLabel(state.lastAssociationSet(e.owner).policy))};
    }

    Narration operator()(const trace::AssociationRead& e) const {
        return {
            fmt::format("The association {} of {} is {}.", trace[e.key], name(e.owner), name(e.value)),
            "Two lookups: the object's address in the global table, then the key in that object's table."};
    }

    Narration operator()(const trace::WeakStored& e) const {
        return {fmt::format("{} now points weakly to {}.", e.variable ? trace[e.variable] : "A variable",
                            name(e.object)),
                "The retain count stays the same. The variable's address is noted, to be set to nil later."};
    }

    Narration operator()(const trace::Autoreleased& e) const {
        return {fmt::format("{} is autoreleased.", name(e.object)),
                "The innermost pool will release it when it is popped."};
    }

    Narration operator()(const trace::PoolPopped& e) const {
        return {fmt::format("An autorelease pool is popped, with {} in it.", counted(e.objects, "object")),
                "They are released newest first."};
    }

    Narration operator()(const trace::BlockCopied& e) const {
        return {fmt::format("A block is copied from the stack to the heap, as {}.", name(e.block)),
                "The copy retains the objects that it captured."};
    }
};

} // namespace lens::narration
