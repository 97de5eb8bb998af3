#pragma once

#include "core/render/figure.h"

#include <QImage>

namespace gynseg {

/// What a report holds, in order. All text is plain.
struct Document {
    struct Heading {
        QString text;
    };
    struct Paragraph {
        QString text;
        bool small = false;
    };
    struct Table {
        QString title;
        QList<QStringList> rows; ///< the first is the header
    };
    /// Side by side, each over its label.
    struct Pictures {
        QString title;
        std::vector<std::pair<QImage, QString>> pictures;
    };

    QString title;
    QString subtitle;
    std::vector<std::variant<Heading, Paragraph, Table, Figure, Pictures>> blocks;

    /// With "Table 1." and "Figure 1." before the titles, and long figures cut to fit pages.
    Document numbered() const;
};

// Both need a QGuiApplication, for its fonts.

/// One file that refers to no other.
QByteArray encodeHtml(const Document& document);
/// On A4 pages.
QByteArray encodePdf(const Document& document);

} // namespace gynseg
