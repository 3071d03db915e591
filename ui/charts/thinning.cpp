#include "ui/charts/thinning.h"

#include <QTransform>
#include <boost/geometry/algorithms/simplify.hpp>
#include <boost/geometry/geometries/register/linestring.hpp>
#include <boost/geometry/geometries/register/point.hpp>

BOOST_GEOMETRY_REGISTER_POINT_2D_GET_SET(QPointF, qreal, cs::cartesian, x, y, setX, setY)
BOOST_GEOMETRY_REGISTER_LINESTRING(QPolygonF)

namespace lens::charts {

std::vector<std::size_t> decimate(std::size_t count, std::size_t stretches,
                                  const std::function<double(std::size_t)>& valueAt) {
    if (count == 0) return {};
    std::vector<std::size_t> kept{0};
    const std::size_t length = (count + stretches - 1) / stretches;
    for (std::size_t first = 0; first < count; first += length) {
        std::size_t lowest = first;
        std::size_t highest = first;
        for (std::size_t index = first + 1; index < std::min(count, first + length); ++index) {
            if (valueAt(index) < valueAt(lowest)) lowest = index;
            if (valueAt(index) > valueAt(highest)) highest = index;
        }
        kept.push_back(std::min(lowest, highest));
        kept.push_back(std::max(lowest, highest));
    }
    kept.push_back(count - 1);
    kept.erase(std::unique(kept.begin(), kept.end()), kept.end());
    return kept;
}

QList<QPointF> simplified(const QList<QPointF>& curve, QSizeF pixel) {
    constexpr qreal unseenPixels = 0.25;
    const QTransform fromPixels = QTransform::fromScale(pixel.width(), pixel.height());
    QPolygonF kept;
    boost::geometry::simplify(fromPixels.inverted().map(QPolygonF(curve)), kept, unseenPixels);
    return fromPixels.map(kept);
}

} // namespace lens::charts
