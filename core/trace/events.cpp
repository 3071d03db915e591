#include "core/trace/events.h"

#include <algorithm>

namespace lens::trace {
namespace {

struct KindTraits {
    std::size_t alternative;
    std::string_view name;
    Level level;
};

template <class Kind>
constexpr KindTraits traitsFor(std::string_view name, Level level) {
    return {Event(Kind{}).index(), name, level};
}

constexpr std::array<KindTraits, std::variant_size_v<Event>> kindTraits{
    traitsFor<ImageMapped>("imageMapped", Level::Statement),
    traitsFor<SelectorsUniqued>("selectorsUniqued", Level::Lookup),
    traitsFor<ClassesRead>("classesRead", Level::Lookup),
    traitsFor<CategoryDiscovered>("categoryDiscovered", Level::Lookup),
    traitsFor<Realize>("realize", Level::Lookup),
    traitsFor<IvarsSlid>("ivarsSlid", Level::Lookup),
    traitsFor<ExtensionAllocated>("extensionAllocated", Level::Lookup),
    traitsFor<AttachCategories>("attachCategories", Level::Lookup),
    traitsFor<AttachLists>("attachLists", Level::Message),
    traitsFor<LoadQueued>("loadQueued", Level::Lookup),
    traitsFor<Load>("load", Level::Message),
    traitsFor<MainStarted>("mainStarted", Level::Statement),
    traitsFor<Statement>("statement", Level::Statement),
    traitsFor<Output>("output", Level::Message),
    traitsFor<TypedMessage>("typedMessage", Level::Statement),
    traitsFor<Send>("send", Level::Message),
    traitsFor<SendToNil>("sendToNil", Level::Message),
    traitsFor<Bypass>("bypass", Level::Message),
    traitsFor<Query>("query", Level::Lookup),
    traitsFor<CacheProbe>("cacheProbe", Level::Probe),
    traitsFor<CacheHit>("cacheHit", Level::Lookup),
    traitsFor<CacheMiss>("cacheMiss", Level::Lookup),
    traitsFor<Initialize>("initialize", Level::Message),
    traitsFor<MethodProbe>("methodProbe", Level::Probe),
    traitsFor<ListSearched>("listSearched", Level::Lookup),
    traitsFor<Climb>("climb", Level::Lookup),
    traitsFor<SuperclassCache>("superclassCache", Level::Probe),
    traitsFor<NotFound>("notFound", Level::Lookup),
    traitsFor<MissStage>("missStage", Level::Message),
    traitsFor<CacheGrow>("cacheGrow", Level::Lookup),
    traitsFor<CacheFill>("cacheFill", Level::Lookup),
    traitsFor<CacheFillSkipped>("cacheFillSkipped", Level::Lookup),
    traitsFor<CacheFlush>("cacheFlush", Level::Lookup),
    traitsFor<Call>("call", Level::Lookup),
    traitsFor<MemberAdded>("memberAdded", Level::Message),
    traitsFor<MethodNotAdded>("methodNotAdded", Level::Message),
    traitsFor<ImplementationSet>("implementationSet", Level::Message),
    traitsFor<ImplementationsExchanged>("implementationsExchanged", Level::Message),
    traitsFor<ClassPair>("classPair", Level::Message),
    traitsFor<IvarAdded>("ivarAdded", Level::Message),
    traitsFor<IsaChanged>("isaChanged", Level::Message),
    traitsFor<SuperclassChanged>("superclassChanged", Level::Message),
    traitsFor<BlockImpMade>("blockImpMade", Level::Message),
    traitsFor<ObjectCreated>("objectCreated", Level::Lookup),
    traitsFor<Teardown>("teardown", Level::Message),
    traitsFor<AssociationSet>("associationSet", Level::Message),
    traitsFor<AssociationRead>("associationRead", Level::Message),
    traitsFor<WeakStored>("weakStored", Level::Lookup),
    traitsFor<Autoreleased>("autoreleased", Level::Lookup),
    traitsFor<PoolPopped>("poolPopped", Level::Lookup),
    traitsFor<BlockCopied>("blockCopied", Level::Lookup),
    traitsFor<Throw>("throw", Level::Message),
    traitsFor<Catch>("catch", Level::Message),
    traitsFor<Finished>("finished", Level::Statement),
};

static_assert(std::ranges::is_sorted(kindTraits, {}, &KindTraits::alternative),
              "one row for each of Event's alternatives, in their order");

} // namespace

Level levelOf(const Event& event) { return kindTraits[event.index()].level; }

std::string_view kindOf(const Event& event) { return kindTraits[event.index()].name; }

std::vector<std::string_view> eventKinds() {
    std::vector<std::string_view> names(kindTraits.size());
    std::ranges::transform(kindTraits, names.begin(), &KindTraits::name);
    return names;
}

} // namespace lens::trace
