#pragma once

// A curve of a million points has to be drawn from a few hundred.

#include <QPolygonF>

#include <functional>
#include <vector>

namespace lens::charts {

/// The indices worth drawing out of `count` values: the ends, and the lowest and highest of each of
/// `stretches` equal stretches, so that no peak is lost.
std::vector<std::size_t> decimate(std::size_t count, std::size_t stretches,
                                  const std::function<double(std::size_t)>& valueAt);

/// Without the points that make no visible difference. `pixel` is one pixel's size in the curve's units.
QList<QPointF> simplified(const QList<QPointF>& curve, QSizeF pixel);

} // namespace lens::charts
