#pragma once

#include "ui/diagram/theme.h"

#include <QFont>
#include <QIcon>

namespace lens::views {

/// Gives the whole application the theme's palette, fonts and style sheet.
void applyTheme(const diagram::Theme& theme);

diagram::Swatch errorColor(const diagram::Theme& theme);
diagram::Swatch warningColor(const diagram::Theme& theme);
/// For the keyboard's focus, a selection and a link. Never orange, which means "this step".
diagram::Swatch focusColor(const diagram::Theme& theme);

QFont proseFont(int pixels, QFont::Weight weight = QFont::Normal);
QFont codeFont(int pixels, QFont::Weight weight = QFont::Normal);

/// One of resources/icons, drawn in that colour.
QIcon tintedIcon(const char* name, const QColor& color);
QIcon applicationIcon();

} // namespace lens::views
