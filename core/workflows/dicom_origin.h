#pragma once

#include "core/formats/dicom_writer.h"
#include "core/study/cases.h"
#include "core/study/identity.h"
#include "core/workflows/import_plan.h"

namespace gynseg {

// How a case's DICOM identity is kept in identity.sqlite, and what stands in for it outside.

void noteDicomIdentity(PlannedCase& planned, const DicomIdentity& who);

/// The identifier under which a series' original UIDs are kept.
Identifiers seriesOrigin(const PlannedSeries& planned, const QString& sourceChecksum);

/// The original patient, study and images of one series; empty if it did not come from DICOM.
std::optional<DicomSource> originOf(Study& study, IdentityStore& identity, const Case& entry,
                                    const Series& series);

/// Everything kept about the case and its patient, without source paths and lists of images.
Identifiers identifiersOf(Study& study, IdentityStore& identity, const Case& entry);

/// A series of the case as exports show it by default: a pseudonym, no dates, and new UIDs that
/// are the same in every export.
DicomSeries pseudonymousSeries(Study& study, const Case& entry, const QString& name);

} // namespace gynseg
