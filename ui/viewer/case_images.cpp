#include "ui/viewer/case_images.h"

#include "core/study/stored_image.h"

namespace gynseg {

SequenceImage SequenceImage::load(const Study& study, const Series& series)
{
    auto volume = std::make_shared<const Volume>(loadImage(study, series));
    return {series.name, volume, defaultWindow(*volume)};
}

CaseImages CaseImages::load(const Study& study, const Case& entry)
{
    QStringList names = QStringList{entry.reference} + entry.mainSequences();
    names.removeDuplicates();
    CaseImages images{entry};
    for (const QString& name : names.mid(0, mostViews))
        images.sequences.push_back(SequenceImage::load(study, *entry.find(name)));
    return images;
}

} // namespace gynseg
