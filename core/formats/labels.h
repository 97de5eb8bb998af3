#pragma once

#include "core/image/mask.h"

#include <QStringList>
#include <functional>

namespace gynseg {

/// Which labels of a mask file are tumour. With none chosen, the file has to leave no doubt.
struct LabelChoice {
    QStringList labels; ///< numbers, names or colours such as #ff0000
    bool all = false;

    /// From "", "all" or such as "1,3".
    static LabelChoice parse(const QString& text);
    bool empty() const { return labels.isEmpty() && !all; }

    GYNSEG_STREAMED(LabelChoice, labels, all)
};

/// One structure of a mask file.
struct Segment {
    std::optional<int> number;
    QString name;
    std::function<void(Mask&)> paint; ///< adds the segment to a mask on the file's grid

    /// What a user is shown, and may type.
    QString key() const { return name.isEmpty() ? QString::number(number.value_or(0)) : name; }
};

struct MaskReading {
    Geometry geometry;
    QByteArray voxels;
    QStringList choices; ///< in place of the voxels, if the tumour is ambiguous
    QString frameOfReference;
    bool automatic = false; ///< the file says that an algorithm drew it

    GYNSEG_STREAMED(MaskReading, geometry, voxels, choices, frameOfReference, automatic)
};

/// Whether a structure's name plainly says tumour.
bool namesTumour(const QString& name);

/// The union of the chosen segments. Without a choice: the only segment, or the only one named as
/// a tumour. Throws Error if a file with named segments has none of those chosen.
MaskReading chooseSegments(const Geometry& grid, const std::vector<Segment>& segments,
                           const LabelChoice& choice);

} // namespace gynseg
