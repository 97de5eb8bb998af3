#include "core/pacs/client.h"

#include "core/base/files.h"
#include "core/formats/dicom_items.h"

#include <dcmtk/dcmnet/scu.h>
#include <dcmtk/oflog/oflog.h>

#include <QDir>
#include <QFile>

namespace gynseg {
namespace {

using namespace dicom;

class Association : public DcmSCU {
public:
    explicit Association(const PacsServer& server)
        : m_name(server.host + ':' + QString::number(server.port))
    {
        OFLog::configure(OFLogger::OFF_LOG_LEVEL); // DCMTK's log would show identifiers
        setPeerHostName(qPrintable(server.host));
        setPeerPort(server.port);
        setPeerAETitle(qPrintable(server.calledTitle));
        setAETitle(qPrintable(server.callingTitle));
        setConnectionTimeout(10);
        setACSETimeout(10);
        setDIMSEBlockingMode(DIMSE_NONBLOCKING);
        setDIMSETimeout(60);
    }
    ~Association() override
    {
        if (isConnected())
            std::uncaught_exceptions() > 0 ? abortAssociation() : releaseAssociation();
    }

    void offer(const char* sopClass, T_ASC_SC_ROLE role = ASC_SC_ROLE_DEFAULT,
               const char* compressed = nullptr)
    {
        OFList<OFString> syntaxes;
        syntaxes.push_back(compressed ? compressed : UID_LittleEndianExplicitTransferSyntax);
        if (!compressed)
            syntaxes.push_back(UID_LittleEndianImplicitTransferSyntax);
        addPresentationContext(sopClass, syntaxes, role);
    }

    /// Connects, and returns the context for `service`.
    T_ASC_PresentationContextID open(const char* service)
    {
        offer(service);
        OFCondition status = initNetwork();
        if (status.good())
            status = negotiateAssociation();
        if (status.bad()) {
            throw Error(
                Text::tr(
                    "cannot connect to the PACS at %1 (%2). Check its address and both AE titles.")
                    .arg(m_name, QString(status.text()).simplified()));
        }
        const T_ASC_PresentationContextID context = findPresentationContextID(service, "");
        require(context != 0, dcmFindNameOfUID(service, service));
        return context;
    }

    void require(bool done, const QString& request) const
    {
        if (!done) {
            throw Error(Text::tr("the PACS at %1 refused or broke off %2. Ask its administrator to "
                                 "allow it for this AE title.")
                            .arg(m_name, request));
        }
    }

    OFCondition handleCGETResponse(T_ASC_PresentationContextID context, RetrieveResponse* response,
                                   OFBool& goOn) override
    {
        const OFCondition status = DcmSCU::handleCGETResponse(context, response, goOn);
        goOn = goOn && !stop.stop_requested();
        return status;
    }

    /// A server need not send any response between its files.
    OFCondition handleSTORERequest(T_ASC_PresentationContextID context, DcmDataset* data,
                                   OFBool& goOn, Uint16& reply) override
    {
        const OFCondition status = DcmSCU::handleSTORERequest(context, data, goOn, reply);
        unwritten |= reply == STATUS_STORE_Refused_OutOfResources;
        goOn = goOn && !unwritten && !stop.stop_requested();
        return status;
    }

    /// The server chooses the UIDs, so files are numbered instead of named after them.
    OFString createStorageFilename(DcmDataset* /*data*/) override
    {
        return QFile::encodeName(folder + '/' + QString::number(++m_received)).constData();
    }

    QString folder;
    std::stop_token stop;
    bool unwritten = false;

private:
    QString m_name;
    int m_received = 0;
};

/// Owns the responses that DCMTK hands over.
template <typename Response>
struct Responses : OFList<Response*> {
    ~Responses() override
    {
        for (const Response* response : *this)
            delete response;
    }
    bool succeeded() const { return !this->empty() && this->back()->m_status == STATUS_Success; }
};

const auto& studyFields()
{
    static const std::array<std::pair<DcmTagKey, QString PacsStudy::*>, 7> fields{
        {{DCM_PatientID, &PacsStudy::recordNumber},
         {DCM_PatientName, &PacsStudy::name},
         {DCM_StudyDate, &PacsStudy::date},
         {DCM_AccessionNumber, &PacsStudy::accession},
         {DCM_ModalitiesInStudy, &PacsStudy::modalities},
         {DCM_StudyDescription, &PacsStudy::description},
         {DCM_StudyInstanceUID, &PacsStudy::uid}}};
    return fields;
}

} // namespace

QList<PacsStudy> findOnPacs(const PacsServer& server, const PacsStudy& query)
{
    Association association(server);
    const auto context = association.open(UID_FINDStudyRootQueryRetrieveInformationModel);
    DcmDataset keys;
    put(keys, DCM_QueryRetrieveLevel, "STUDY");
    put(keys, DCM_SpecificCharacterSet, "ISO_IR 192");
    for (const auto& [tag, member] : studyFields())
        put(keys, tag, query.*member);
    Responses<QRResponse> responses;
    association.require(association.sendFINDRequest(context, &keys, &responses).good() &&
                            responses.succeeded(),
                        "C-FIND");

    QList<PacsStudy> studies;
    for (const QRResponse* response : responses) {
        if (!response->m_dataset)
            continue;
        response->m_dataset->convertToUTF8();
        PacsStudy& study = studies.emplaceBack();
        for (const auto& [tag, member] : studyFields())
            study.*member = text(response->m_dataset, tag);
    }
    std::ranges::sort(studies, {}, [](const PacsStudy& study) {
        return std::tie(study.recordNumber, study.date, study.uid);
    });
    return studies;
}

namespace {

/// In an association of its own, since DCMTK leaves one unusable after a warning.
int retrieveStudy(const PacsServer& server, const PacsStudy& study, const QString& folder,
                  const std::stop_token& stop)
{
    Association association(server);
    for (const char* image : {UID_MRImageStorage, UID_EnhancedMRImageStorage, UID_CTImageStorage,
                              UID_UltrasoundImageStorage, UID_UltrasoundMultiframeImageStorage,
                              UID_SecondaryCaptureImageStorage, UID_SegmentationStorage}) {
        for (const char* compressed :
             {UID_JPEGProcess1TransferSyntax, UID_JPEGProcess14TransferSyntax,
              UID_JPEGProcess14SV1TransferSyntax, UID_JPEGLSLosslessTransferSyntax,
              UID_JPEG2000LosslessOnlyTransferSyntax, UID_JPEG2000TransferSyntax,
              UID_RLELosslessTransferSyntax})
            association.offer(image, ASC_SC_ROLE_SCP, compressed);
        association.offer(image, ASC_SC_ROLE_SCP);
    }
    // Examinations hold other objects too, and some servers give up at one that is not taken.
    constexpr auto siemensNonImage = "1.3.12.2.1107.5.9.1";
    for (const char* other :
         {UID_RTStructureSetStorage, UID_GrayscaleSoftcopyPresentationStateStorage,
          UID_BasicTextSRStorage, UID_EnhancedSRStorage, UID_ComprehensiveSRStorage,
          UID_KeyObjectSelectionDocumentStorage, UID_EncapsulatedPDFStorage, UID_RawDataStorage,
          UID_MRSpectroscopyStorage, UID_SpatialRegistrationStorage,
          UID_MultiframeTrueColorSecondaryCaptureImageStorage, UID_EnhancedCTImageStorage,
          UID_PositronEmissionTomographyImageStorage, UID_XRayRadiationDoseSRStorage,
          UID_RealWorldValueMappingStorage, UID_MultiframeGrayscaleByteSecondaryCaptureImageStorage,
          UID_MultiframeGrayscaleWordSecondaryCaptureImageStorage, siemensNonImage})
        association.offer(other, ASC_SC_ROLE_SCP);
    const auto context = association.open(UID_GETStudyRootQueryRetrieveInformationModel);
    association.folder = folder;
    association.stop = stop;
    association.require(!study.uid.isEmpty(), "C-FIND");
    DcmDataset keys;
    put(keys, DCM_QueryRetrieveLevel, "STUDY");
    put(keys, DCM_StudyInstanceUID, study.uid);
    Responses<RetrieveResponse> responses;
    const bool sent = association.sendCGETRequest(context, &keys, &responses).good();
    if (stop.stop_requested())
        throw Cancelled();
    if (association.unwritten)
        throw Error(
            Text::tr("cannot write into '%1'. Check its free space and permissions.").arg(folder));
    association.require(
        sent && !responses.empty() && !QDir(folder).isEmpty() &&
            (responses.succeeded() || DICOM_WARNING_STATUS(responses.back()->m_status)),
        "C-GET");
    return responses.back()->m_numberOfFailedSubops;
}

} // namespace

int retrieveFromPacs(const PacsServer& server, const QList<PacsStudy>& studies,
                     const QString& folder, const Progress& progress)
{
    int unsent = 0;
    for (qsizetype i = 0; i < studies.size(); ++i) {
        progress.report(
            {Text::tr("Retrieving"), static_cast<double>(i) / static_cast<double>(studies.size())});
        const QString own = folder + QString("/%1").arg(i + 1, 6, 10, QChar('0'));
        makeFolder(own);
        unsent += retrieveStudy(server, studies[i], own, progress.stop);
    }
    return unsent;
}

void storeOnPacs(const PacsServer& server, const QStringList& files, const Progress& progress)
{
    Association association(server);
    const auto context = association.open(UID_SegmentationStorage);
    for (qsizetype i = 0; i < files.size(); ++i) {
        progress.report(
            {Text::tr("Sending"), static_cast<double>(i) / static_cast<double>(files.size())});
        Uint16 status = 0;
        const bool sent =
            association
                .sendSTORERequest(context, QFile::encodeName(files[i]).constData(), nullptr, status)
                .good();
        association.require(sent && (status == STATUS_Success || DICOM_WARNING_STATUS(status)),
                            "C-STORE");
    }
}

} // namespace gynseg
