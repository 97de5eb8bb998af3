#include "core/formats/dicom_modules.h"

namespace gynseg::dicom {

void putSeries(DcmItem& data, const DicomSeries& series, const QString& instanceUid)
{
    const DicomIdentity& identity = series.identity;
    put(data, DCM_SpecificCharacterSet, "ISO_IR 192");
    put(data, DCM_SOPClassUID, series.sopClass);
    put(data, DCM_SOPInstanceUID, instanceUid);
    put(data, DCM_PatientID, identity.recordNumber);
    if (!identity.issuer.isEmpty())
        put(data, DCM_IssuerOfPatientID, identity.issuer);
    put(data, DCM_PatientName, identity.name);
    put(data, DCM_PatientBirthDate, identity.birthDate);
    put(data, DCM_PatientSex, identity.sex);
    if (identity.removed) {
        put(data, DCM_PatientIdentityRemoved, "YES");
        putCode(data, DCM_DeidentificationMethodCodeSequence, "113100", "DCM",
                "Basic Application Confidentiality Profile");
    }
    put(data, DCM_StudyInstanceUID, identity.studyUid);
    put(data, DCM_StudyDate, identity.studyDate);
    put(data, DCM_StudyTime, identity.studyTime);
    put(data, DCM_AccessionNumber, identity.accession);
    put(data, DCM_SeriesInstanceUID, series.uid);
    put(data, DCM_SeriesNumber, QString::number(series.number));
    put(data, DCM_SeriesDescription, series.description.left(64));
    put(data, DCM_Modality, series.modality);
    put(data, DCM_Manufacturer, series.scanner);
    for (const DcmTagKey& unknown : {DCM_StudyID, DCM_ReferringPhysicianName})
        data.insertEmptyElement(unknown);
    if (!series.frameOfReference.isEmpty()) {
        put(data, DCM_FrameOfReferenceUID, series.frameOfReference);
        data.insertEmptyElement(DCM_PositionReferenceIndicator);
    }
}

void putPixelLayout(DcmItem& data, const Geometry& grid, int bits, bool isSigned)
{
    put(data, DCM_PhotometricInterpretation, "MONOCHROME2");
    data.putAndInsertUint16(DCM_SamplesPerPixel, 1);
    data.putAndInsertUint16(DCM_Columns, grid.size[0]);
    data.putAndInsertUint16(DCM_Rows, grid.size[1]);
    data.putAndInsertUint16(DCM_BitsAllocated, bits);
    data.putAndInsertUint16(DCM_BitsStored, bits);
    data.putAndInsertUint16(DCM_HighBit, bits - 1);
    data.putAndInsertUint16(DCM_PixelRepresentation, isSigned);
}

void putPosition(DcmItem& item, const Geometry& grid, int slice)
{
    const Vec3 position = grid.toPatient()(toVec3({0, 0, slice}));
    put(item, DCM_ImagePositionPatient, {position.x, position.y, position.z});
}

void putOrientation(DcmItem& item, const Geometry& grid)
{
    const auto& [right, down, normal] = grid.axes;
    put(item, DCM_ImageOrientationPatient, {right.x, right.y, right.z, down.x, down.y, down.z});
}

void putSpacing(DcmItem& item, const Geometry& grid)
{
    put(item, DCM_PixelSpacing, std::vector{grid.spacing.y, grid.spacing.x});
    put(item, DCM_SliceThickness, std::vector{grid.spacing.z});
    put(item, DCM_SpacingBetweenSlices, std::vector{grid.spacing.z});
}

void putCode(DcmItem& item, const DcmTagKey& sequence, const char* value, const char* scheme,
             const char* meaning)
{
    DcmItem& code = appendChild(item, sequence);
    put(code, DCM_CodeValue, value);
    put(code, DCM_CodingSchemeDesignator, scheme);
    put(code, DCM_CodeMeaning, meaning);
}

} // namespace gynseg::dicom
