#include "ui/diagram/objects/arrangement.h"
#include "ui/diagram/objects/association_tables.h"
#include "ui/diagram/objects/crowd.h"
#include "ui/diagram/objects/objects_story.h"
#include "ui/diagram/objects/references.h"
#include "ui/diagram/views.h"

namespace lens::diagram {
namespace {

class ObjectsView {
public:
    explicit ObjectsView(const Arrangement& plan)
        : plan_(plan), context_(plan.context), canvas_(context_.canvas()), story_(objectsStory(context_)) {}

    Scene draw() {
        if (story_.objects.empty())
            return emptyScene(context_, story_.title,
                              tr("No object of the program's is alive at this step."));
        const QRectF room = context_.room();
        canvas_.reserve(stripe(room, 0, 1));
        const std::size_t most =
            plan_.columns * howManyFit(plan_.cards.height(), objectCardHeight(1), objectGap);
        for (const trace::Receiver object :
             std::span(story_.objects).first(std::clamp<std::size_t>(most, 1, story_.objects.size())))
            exhibits_.emplace_back(context_, object);

        const std::vector<Column> columns = chooseColumns();
        std::size_t shown = 0;
        for (const Column& column : columns) shown += column.size();
        for (std::size_t index = 0; index < columns.size(); ++index)
            drawColumn(columns[index], index, index == 0 ? story_.count - shown : 0);
        drawPointers(canvas_, context_, cards_);
        if (plan_.tables != Arrangement::Tables::None) drawTables();
        if (!story_.teardown.empty())
            drawLadder(canvas_, context_.theme, Key("teardown"),
                       {room.left(), std::min(bottom_ + 24, room.bottom() - ladderHeight), room.width(),
                        ladderHeight},
                       story_.teardown);
        const QString count = shown < story_.count ? tr("%1 of %2 objects", shown, story_.count)
                                                   : counted(shown, "%1 object", "%1 objects");
        return canvas_.finish(story_.title, dotted({count, context_.runtimeLabel()}));
    }

private:
    using Column = std::vector<const Exhibit*>;

    Demand demandOf(const Exhibit& exhibit) const {
        if (plan_.tables != Arrangement::Tables::Beside) return exhibit.card;
        return {std::max(exhibit.card.least, exhibit.table.least),
                std::max(exhibit.card.most, exhibit.table.most)};
    }

    /// The most important `count`, the oldest first, down each column in turn. Each is given up to `height`.
    std::vector<Column> dealt(std::size_t count, qreal height) const {
        Column all;
        for (const Exhibit& exhibit : std::span(exhibits_).first(count)) all.push_back(&exhibit);
        std::ranges::sort(all, {}, [](const Exhibit* exhibit) { return ageOf(exhibit->object); });
        std::vector<qreal> heights;
        for (const Exhibit* exhibit : all)
            heights.push_back(std::clamp(height, demandOf(*exhibit).least, demandOf(*exhibit).most));
        std::vector<Column> columns;
        for (auto next = all.begin();
             const std::size_t size : dealtIntoColumns(heights, plan_.cards.height())) {
            columns.emplace_back(next, next + size);
            next += size;
        }
        return columns;
    }

    /// Rows are folded so that every object is shown. If that is not enough, the least important go.
    std::vector<Column> chooseColumns() const {
        if (exhibits_.size() == story_.count)
            for (const qreal height : {plan_.cards.height(), objectCardHeight(6), 0.0})
                if (auto columns = dealt(story_.count, height); columns.size() <= plan_.columns)
                    return columns;
        const qreal height = plan_.tables == Arrangement::Tables::None ? objectCardHeight(4) : 0;
        for (std::size_t count = exhibits_.size();; --count)
            if (auto columns = dealt(count, height); columns.size() <= plan_.columns) return columns;
    }

    void drawColumn(const Column& column, std::size_t index, std::size_t hidden) {
        const qreal left = plan_.cards.left() + index * plan_.pitch;
        const qreal top = context_.room().top();
        QRectF place(left + plan_.holdersWidth, plan_.cards.top(),
                     plan_.pitch - plan_.holdersWidth - pointerLanesWidth, 0);
        if (plan_.holdersWidth > 0)
            canvas_.heading(Key("variables") / index, {left, top}, plan_.holdersWidth, tr("VARIABLES"));
        canvas_.heading(Key("objects") / index, {place.left(), top}, place.width(),
                        hidden == 0 ? tr("OBJECTS") : tr("OBJECTS · %1 more not shown", hidden));

        std::vector<Demand> demands;
        for (const Exhibit* exhibit : column) demands.push_back(demandOf(*exhibit));
        const std::vector<qreal> heights =
            shareRoom(demands, plan_.cards.height() - (column.size() - 1) * objectGap);
        for (std::size_t row = 0; row < column.size(); ++row) {
            place.setHeight(heights[row]);
            drawExhibit(*column[row], place);
            bottom_ = std::max(bottom_, place.bottom());
            place.moveTop(place.bottom() + objectGap);
        }
    }

    void drawExhibit(const Exhibit& exhibit, const QRectF& place) {
        const trace::Receiver object = exhibit.object;
        const QRectF rect =
            stripe(place, 0, std::min(place.height(), exhibit.card.most) - exhibit.footnoteHeight);
        std::vector<Pointer> pointers =
            drawObjectCard(canvas_, context_, object, object == story_.inPlay, rect);
        const DrawnObject& card = cards_.emplace_back(DrawnObject{
            object.object, rect, std::move(pointers), context_.state.weakReferences(object.object)});
        if (object.object && plan_.holdersWidth > 0)
            drawHolders(canvas_, context_, story_.variables, card, plan_.holdersWidth);
        drawWeakReferences(canvas_, context_, card);
        if (!exhibit.associations.empty())
            tables_.push_back({object, exhibit.associations, place.top(), place.height()});
    }

    void drawTables() {
        if (plan_.tables == Arrangement::Tables::Beside)
            return drawAssociationTables(canvas_, context_, tables_,
                                         {plan_.cards.topRight(), QPointF(plan_.body.right(), bottom_)});
        const qreal top = std::max(bottom_, plan_.usualBottom) + objectGap + columnHeadingHeight;
        const qreal height = plan_.body.bottom() - top;
        tables_.resize(std::min(tables_.size(), howManyFit(height, associationTableHeight(1), objectGap)));
        std::vector<Demand> demands;
        demands.reserve(tables_.size());
        for (const AssociationTable& table : tables_)
            demands.push_back({associationTableHeight(1), associationTableHeight(table.associations.size())});
        const std::vector<qreal> heights = shareRoom(demands, height - (tables_.size() - 1.0) * objectGap);
        bottom_ = top + associationTableHeight(1);
        for (std::size_t index = 0; index < tables_.size(); ++index) {
            tables_[index].top = index == 0 ? top : bottom_ + objectGap;
            tables_[index].height = heights[index];
            bottom_ = tables_[index].top + heights[index];
        }
        drawAssociationTables(canvas_, context_, tables_,
                              {QPointF(plan_.cards.left() + 12, top), QPointF(plan_.cards.right(), bottom_)});
    }

    const Arrangement& plan_;
    const Context& context_;
    Canvas canvas_;
    ObjectsStory story_;
    std::vector<Exhibit> exhibits_; ///< Those of the story's objects that might fit.
    std::vector<DrawnObject> cards_;
    std::vector<AssociationTable> tables_;
    qreal bottom_ = 0; ///< Of what has been drawn.
};

} // namespace

Scene objectsScene(const Context& context) { return ObjectsView(arrangeObjects(context)).draw(); }

} // namespace lens::diagram
