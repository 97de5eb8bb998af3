#pragma once

#include "core/image/registration.h"
#include "core/study/patients.h"

#include <QMap>

namespace gynseg {

struct Series {
    QString name;
    bool isMain = false; ///< shown first, and a network's input by default
    std::optional<double> bValue;
    Geometry geometry; ///< as scanned
    QString checksum;
    QString sourceChecksum; ///< on import, before any blanking
    RigidTransform transform;

    Geometry placed() const { return transform(geometry); }
};

enum class BurnedInText { None, Possible, Blanked };

/// A snapshot of one examination or frame.
struct Case {
    Id id = 0;
    QString name;
    QString modality;
    Id patientId = 0;
    QString patient;
    Split split = Split::None;
    QString reference; ///< the series on whose grid the masks live
    std::vector<Series> series;
    QMap<QString, QString> fields;
    Id groundTruth = 0;    ///< a mask version
    bool hasDraft = false; ///< a reader has drawn since their last approval

    BurnedInText burnedInText = BurnedInText::None;
    QString screen; ///< the scanner and screen size, where text is possible and they are known

    /// Null if the case has no such sequence.
    const Series* find(const QString& sequence) const;
    const Geometry& grid() const { return find(reference)->geometry; }
    QStringList mainSequences() const;
    /// Such as "approved" or "draft", translated.
    QString maskStatus() const;
};

/// In the order of import.
std::vector<Case> listCases(Study& study);
Case loadCase(Study& study, Id id);
/// Throws Error if there is none.
Case caseNamed(Study& study, const QString& name);
/// The case with this source key or this name, or 0.
Id findCase(Study& study, const QString& sourceKey, const QString& name);

struct CaseKeys {
    QString uuid;
    QString source, patient; ///< in identity.sqlite
};

CaseKeys keysOf(Study& study, Id caseId);
/// Sorted.
QStringList fieldNamesOf(const std::vector<Case>& cases);
bool imageInUse(Study& study, const QString& checksum);

/// Adds the case with its series and fields. Without a name, it is numbered after its patient.
Id addCase(Study& study, Case entry, const QString& sourceKey);
void addSeries(Study& study, Id caseId, const Series& series);
/// Stores the series' checksum and transform.
void updateSeries(Study& study, Id caseId, const Series& series);
/// Gives a main series another name, and makes it one of the others.
void demoteSeries(Study& study, Id caseId, const QString& name, const QString& newName);
void setBurnedInText(Study& study, Id caseId, BurnedInText state);
void setField(Study& study, Id caseId, const QString& name, const QString& value);
/// False, and no change, once the case has a mask.
bool changeReference(Study& study, Id caseId, const QString& reference);

} // namespace gynseg
