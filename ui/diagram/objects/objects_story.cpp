#include "ui/diagram/objects/objects_story.h"

#include "core/trace/subject.h"

#include <ranges>

namespace lens::diagram {
namespace {

/// The latest stage of the innermost death under way.
const trace::Teardown* teardownInPlay(const Context& context) {
    constexpr std::size_t mostTried = 64;
    const auto past = stepsUntil(context.index.teardownSteps, context.state);
    for (std::size_t back = 1; back <= std::min(past.size(), mostTried); ++back) {
        const trace::StepNumber number = past[past.size() - back];
        const auto* teardown = context.trace.step(number).as<trace::Teardown>();
        if (number == context.state.number() || context.state.isAlive(teardown->object)) return teardown;
    }
    return nullptr;
}

std::vector<Rung> teardownLadder(const trace::Teardown& teardown) {
    std::vector<Rung> rungs{{tr("Last release"), toText("-dealloc")},
                            {tr("Ivars"), toText(".cxx_destruct")},
                            {tr("Associations"), tr("are released")},
                            {tr("Weak variables"), tr("become nil")},
                            {tr("Memory"), tr("is freed")}};
    const auto current = static_cast<std::size_t>(teardown.stage);
    for (std::size_t index = 0; index < current; ++index) rungs[index].progress = Rung::Progress::Passed;
    rungs[current].progress = Rung::Progress::Current;
    return rungs;
}

trace::Receiver objectInPlay(const Context& context) {
    if (context.state.number() == trace::noStep) return {};
    if (const auto* e = context.event<trace::AssociationSet>()) return e->owner;
    if (const auto* e = context.event<trace::AssociationRead>()) return e->owner;
    return {trace::subjectOf(context.trace, context.trace.step(context.stepsInPlay().front()).event).object,
            {}};
}

std::vector<trace::VariableValue> variablesInScope(const Context& context) {
    constexpr std::size_t nearbyFrames = 16;
    std::vector<trace::VariableValue> variables = context.state.globals();
    const std::vector<trace::StackEntry> stack = context.state.stack(nearbyFrames);
    for (const trace::StackEntry& entry : std::views::reverse(stack))
        std::ranges::copy(context.state.variables(entry), std::back_inserter(variables));
    return variables;
}

/// Gathers the objects that are worth a card, the most important first.
class NotableObjects {
public:
    explicit NotableObjects(const Context& context) : context_(context) {}

    /// What variables hold, what those objects hold, and then the youngest of the rest. A value such as a
    /// string is written where it is held, and gets a card only if nothing else does.
    std::vector<trace::Receiver> find(std::span<const trace::VariableValue> variables) {
        for (const trace::VariableValue& variable : std::views::reverse(variables)) addHeld(variable);
        followIvars();
        for (const ClassId cls : context_.index.classesWithAssociations)
            if (!context_.state.associations({{}, cls}).empty()) objects_.push_back({{}, cls});
        const std::vector<ObjectId> youngest = context_.state.liveObjects(mostConsidered);
        for (const ObjectId object : std::views::reverse(youngest))
            if (standsAlone(object)) add(object);
        followIvars();
        if (objects_.empty())
            for (const trace::VariableValue& variable : variables) add(variable.value.object());
        return std::move(objects_);
    }

private:
    static constexpr std::size_t mostConsidered = 256;

    /// The user's instances, and whatever is in a side table.
    bool standsAlone(ObjectId object) const {
        return context_.trace[context_.state.isa(object)].isUser ||
               context_.index.weaklyHeld.contains(object) ||
               (context_.index.objectsWithAssociations.contains(object) &&
                !context_.state.associations({object, {}}).empty());
    }

    void add(ObjectId object) {
        if (object && context_.state.isAlive(object) && context_.isChosen(context_.state.isa(object)) &&
            seen_.insert(object).second)
            objects_.push_back({object, {}});
    }

    void addHeld(const trace::VariableValue& holder) {
        const ObjectId object = holder.value.object();
        if (object && (!context_.trace[object].summary || standsAlone(object))) add(object);
    }

    void followIvars() {
        constexpr std::size_t mostFollowed = 48;
        for (; followed_ < std::min(objects_.size(), mostFollowed); ++followed_)
            if (const ObjectId owner = objects_[followed_].object)
                for (const trace::VariableValue& ivar : context_.state.ivars(owner)) addHeld(ivar);
    }

    const Context& context_;
    std::vector<trace::Receiver> objects_;
    std::unordered_set<ObjectId> seen_;
    std::size_t followed_ = 0;
};

/// How many of the user's instances are alive, but not among `listed`.
std::size_t unlistedInstances(const Context& context, std::span<const trace::Receiver> listed) {
    const auto isListed = [&](trace::Receiver object) {
        return object.object && context.state.isAlive(object.object) &&
               isUsersInstance(context.trace, context.trace[object.object]);
    };
    return stepsUntil(context.index.instanceBirths, context.state).size() -
           stepsUntil(context.index.instanceDeaths, context.state).size() -
           std::ranges::count_if(listed, isListed);
}

QString objectsTitle(const Context& context, const trace::Teardown* teardown) {
    if (context.event<trace::AssociationSet>() || context.event<trace::AssociationRead>())
        return tr("Associated objects are kept beside the object");
    if (context.event<trace::WeakStored>()) return tr("A weak reference is registered, not counted");
    if (teardown && context.showsAnswers())
        return tr("%1 is destroyed in stages", context.label(teardown->object));
    return tr("Objects in memory");
}

} // namespace

ObjectsStory objectsStory(const Context& context) {
    const trace::Teardown* teardown = teardownInPlay(context);
    ObjectsStory story{.inPlay = objectInPlay(context),
                       .variables = variablesInScope(context),
                       .title = objectsTitle(context, teardown)};
    std::vector<trace::Receiver> candidates = NotableObjects(context).find(story.variables);
    // A string that is merely sent a message gets no card: the others would have to move for it.
    const bool isMessaged =
        context.state.number() != trace::noStep && context.state.step().dispatchStart != trace::noStep;
    if (const auto* set = context.event<trace::AssociationSet>();
        set && std::ranges::count(candidates, set->value) > 0)
        candidates.insert(candidates.begin(), set->value);
    if (teardown) candidates.insert(candidates.begin(), {teardown->object, {}});
    if (story.inPlay && (!isMessaged || std::ranges::count(candidates, story.inPlay) > 0))
        candidates.insert(candidates.begin(), story.inPlay);

    std::set<std::pair<ObjectId, ClassId>> seen;
    for (const trace::Receiver object : candidates)
        if (seen.emplace(object.object, object.cls).second) story.objects.push_back(object);
    story.count = story.objects.size();
    if (context.options.chosenClasses.empty()) story.count += unlistedInstances(context, story.objects);
    if (teardown && context.showsAnswers()) story.teardown = teardownLadder(*teardown);
    return story;
}

} // namespace lens::diagram
