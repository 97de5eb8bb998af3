#include "core/formats/labels.h"

#include "core/base/error.h"

#include <QRegularExpression>

namespace gynseg {

LabelChoice LabelChoice::parse(const QString& text)
{
    LabelChoice choice{.all = text.trimmed() == "all"};
    for (const QString& part : text.split(',')) {
        if (!choice.all && !part.trimmed().isEmpty())
            choice.labels << part.trimmed();
    }
    return choice;
}

bool namesTumour(const QString& name)
{
    static const QRegularExpression tumour("^(tumou?r|lesion|cancer|carcinoma|gtv)$",
                                           QRegularExpression::CaseInsensitiveOption);
    return name.trimmed().contains(tumour);
}

MaskReading chooseSegments(const Geometry& grid, const std::vector<Segment>& segments,
                           const LabelChoice& choice)
{
    const auto chosen = [&](const Segment& segment) {
        if (choice.empty())
            return segments.size() == 1 || namesTumour(segment.name);
        return choice.all || choice.labels.contains(segment.key(), Qt::CaseInsensitive) ||
               (segment.number && choice.labels.contains(QString::number(*segment.number)));
    };
    QStringList keys;
    for (const Segment& segment : segments)
        keys << segment.key();
    const auto count = std::ranges::count_if(segments, chosen);
    if (choice.empty() && !segments.empty() && count != 1)
        return {.choices = keys};
    // A label image without the chosen number is a case without tumour; a missing name is a slip.
    const auto isName = [](const QString& label) {
        return !label.front().isDigit() && label.front() != '#';
    };
    if (count == 0 && !segments.empty() && std::ranges::any_of(choice.labels, isName)) {
        throw Error(Text::tr("it has no label %1. Choose from %2.")
                        .arg(choice.labels.join(", "), keys.join(", ")));
    }
    Mask mask(grid);
    for (const Segment& segment : segments) {
        if (chosen(segment))
            segment.paint(mask);
    }
    return {grid,
            QByteArray(reinterpret_cast<const char*>(mask.voxels.data()), std::ssize(mask.voxels))};
}

} // namespace gynseg
