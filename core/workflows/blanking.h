#pragma once

#include "core/base/progress.h"
#include "core/image/mask.h"
#include "core/image/volume.h"
#include "core/study/cases.h"

#include <QRectF>

namespace gynseg {

/// How burned-in text is removed from a scanner's frames.
struct BlankingRule {
    bool outsideSector = true; ///< blank what lies outside each frame's detected scan sector
    QList<QRectF> rectangles;  ///< blanked too; in fractions of the frame's width and height
};

/// The frames of one scanner and screen size. Pictures name no scanner, and form one group.
struct ScannerGroup {
    QString name;
    std::vector<Case> unconfirmed, confirmed;
};

std::vector<ScannerGroup> scannerGroups(const std::vector<Case>& cases);

/// The pixels that the rule keeps. The sector grows to hold `tumour`. Empty if the rule needs a
/// sector and none is found.
std::optional<Mask> keptBy(const BlankingRule& rule, const Volume& frames, const Mask& tumour);

/// Writes the middle frame of the case, blanked by the rule, as PNG. Throws Error.
void saveBlankingPreview(Study& study, const Case& entry, const BlankingRule& rule,
                         const QString& path);

struct BlankingReport {
    int confirmed = 0;
    QStringList withoutSector; ///< cases that stay unconfirmed

    QString summary() const;
};

/// Blanks the group's unconfirmed frames for good, and lets them leave the study. Frames that the
/// same scanner sends later get the rule on import; pictures do not, as they may come from
/// anywhere. Throws Error if there is no such group.
BlankingReport confirmBlanking(Study& study, const QString& group, const BlankingRule& rule,
                               const Progress& progress);

/// For text that was overlooked: blanks these in the group's confirmed frames too, and adds them to
/// the scanner's rule.
BlankingReport blankMore(Study& study, const QString& group, const QList<QRectF>& rectangles,
                         const Progress& progress);

/// Applies the confirmed rules to the frames that came in since.
void applyConfirmedBlanking(Study& study, const Progress& progress);

} // namespace gynseg
