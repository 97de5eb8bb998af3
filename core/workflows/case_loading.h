#pragma once

#include "core/editing/delta.h"
#include "core/study/cases.h"
#include "core/workflows/import.h"

namespace gynseg {

/// A planned case, decoded and checked, in the form in which a study stores it.
struct LoadedCase {
    std::vector<Series> series;     ///< the reference first, then the other main ones
    std::vector<QByteArray> images; ///< one a series
    std::optional<MaskDelta> groundTruth;
    bool automatic = false;        ///< its file says that an algorithm drew that
    QMap<QString, QString> fields; ///< the planned ones, and what the pixels show
    Identifiers origins;           ///< of the series
    BurnedInText burnedInText = BurnedInText::None;
    QString screen;
    std::vector<Remark> skipped; ///< series that could not be read, which the case can do without
};

/// Decodes one series. `earlier` are the case's volumes before it. Throws Error.
Volume loadSeries(Decoder& decoder, const PlannedCase& planned, const PlannedSeries& series,
                  const std::vector<Volume>& earlier);

/// The fields that flag ultrasound as "doppler" or "split screen", by its tags or its pixels.
QMap<QString, QString> ultrasoundFlags(const PlannedSeries& series, const Volume& frames);

/// Throws Error if the case cannot be imported.
LoadedCase loadPlannedCase(Decoder& decoder, const PlannedCase& planned,
                           const ImportOptions& options);

} // namespace gynseg
