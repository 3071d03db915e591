#include "ui/diagram/diagrams.h"

#include "ui/diagram/objects/crowd.h"
#include "ui/diagram/views.h"

namespace lens::diagram {

Diagrams::Diagrams(const trace::Trace& trace) {
    auto index = std::make_shared<TraceIndex>(trace);
    index->crowd = measureCrowd(trace, *index);
    index_ = std::move(index);
}

Scene Diagrams::scene(View view, const trace::State& state, const Theme& theme,
                      const Options& options) const {
    const Context context{state.trace(), *index_, state, theme, options};
    switch (view) {
    case View::Classes: return classesScene(context);
    case View::Lists: return listsScene(context);
    case View::Cache: return cacheScene(context);
    case View::Startup: return startupScene(context);
    case View::Objects: return objectsScene(context);
    case View::Charts: break;
    }
    return {.size = options.size, .title = tr("What dispatch costs"), .subtitle = context.runtimeLabel()};
}

Scene Diagrams::cachePanel(const trace::State& state, const Theme& theme, const Options& options) const {
    return cachePanelScene({state.trace(), *index_, state, theme, options});
}

trace::ClassId Diagrams::cacheInPlay(const trace::State& state) const { return index_->cacheInPlay(state); }

} // namespace lens::diagram
