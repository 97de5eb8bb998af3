#pragma once

#include "core/base/progress.h"
#include "core/formats/dicom_stacks.h"
#include "core/image/mask.h"
#include "core/study/identity.h"
#include "core/study/patients.h"

namespace gynseg {

enum class Role { T2, Dwi, Adc, T1Contrast, Ultrasound, Other };

/// "T2", "DWI", "ADC", "T1C", "US" or "other". Stored and typed, so never translated.
QString roleName(Role role);

/// Something that an import leaves out, or wants the user to know about.
struct Remark {
    QString path;
    QString reason; ///< the cause and the way out
};

struct PlannedSeries {
    enum class Source { File, Dicom, Trace, AdcFit };

    Source source = Source::File;
    QString path;                    ///< the file, or a DICOM volume's first
    DicomStack stack;                ///< for Dicom
    DicomSeries dicom;               ///< for Dicom
    std::vector<std::size_t> inputs; ///< for Trace and AdcFit: earlier series of the case
    bool staleCalibration = false;
    Role role = Role::Other;
    std::optional<double> bValue;
    QString name;
    bool isMain = false;
};

struct PlannedCase {
    QString origin; ///< where a message should send the user
    /// A manifest's; without them, the study gives pseudonyms.
    QString name, patient;
    /// What the study recognises them by when they are imported again. Both may identify.
    QString caseSource, patientSource;
    Identifiers caseIdentifiers, patientIdentifiers;
    QString modality;
    Split split = Split::None;
    std::vector<PlannedSeries> series;
    QString reference;
    QMap<QString, QString> fields;
    /// The ground truth, if any: a file, or a mask in memory.
    QString maskPath;
    std::optional<Mask> mask;
};

/// What an import would add. Making one reads headers and changes nothing.
struct ImportPlan {
    std::vector<PlannedCase> cases;
    /// Images named by no manifest. Each is a case, unless it turns out to be another's mask.
    QStringList looseImages;
    std::optional<Plane> plane; ///< of the reference T2 series
    std::vector<Remark> skipped;
    std::vector<Remark> notes;
};

/// `paths` are folders, files and manifests. A folder with a manifest.csv stands for that manifest.
/// Without `plane`, the plan proposes one.
ImportPlan planImport(const QStringList& paths, std::optional<Plane> plane,
                      const Progress& progress);

/// File names may identify, so such a case gets a pseudonym.
PlannedCase caseOfLooseImage(const QString& path);

} // namespace gynseg
