#pragma once

#include "core/base/progress.h"

#include <QList>

namespace gynseg {

struct PacsServer {
    QString host;
    int port = 104;
    QString calledTitle = "ANY-SCP"; ///< the server's AE title
    QString callingTitle = "GYNSEG"; ///< ours, which the server has to know
};

/// As a query, an empty member matches all, `*` any text, and dates may be FROM-TO.
struct PacsStudy {
    QString recordNumber, name, date, accession, modalities, description, uid;

    QStringList cells() const
    {
        return {recordNumber, name, date, accession, modalities, description, uid};
    }
};

// Each call throws Error if the server cannot be reached, refuses, or breaks off.

/// C-FIND, by study.
QList<PacsStudy> findOnPacs(const PacsServer& server, const PacsStudy& query);

/// C-GET: writes the studies' images and masks under `folder`. Returns how many objects the server
/// could not send, such as those of a class that gynseg does not take.
int retrieveFromPacs(const PacsServer& server, const QList<PacsStudy>& studies,
                     const QString& folder, const Progress& progress);

/// C-STORE of DICOM SEG files.
void storeOnPacs(const PacsServer& server, const QStringList& files, const Progress& progress);

} // namespace gynseg
