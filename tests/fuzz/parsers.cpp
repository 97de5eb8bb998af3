#include "tests/fuzz/parsers.h"

#include "core/base/compression.h"
#include "core/base/files.h"
#include "core/formats/dicom_masks.h"
#include "core/formats/dicom_raw.h"
#include "core/formats/dicom_stacks.h"
#include "core/formats/label_image.h"
#include "core/formats/table.h"
#include "core/formats/zip_archive.h"
#include "core/radiomics/parameters.h"
#include "core/study/cohort.h"
#include "core/study/erasure.h"
#include "core/workflows/clinical_columns.h"
#include "core/workflows/dataset_folder.h"
#include "core/workflows/dicom_cases.h"
#include "core/workflows/export.h"
#include "core/workflows/import_plan.h"
#include "core/workflows/manifest.h"
#include "core/workflows/model_files.h"
#include "core/workflows/named_series.h"
#include "core/workflows/preparation.h"
#include "core/workflows/recipes.h"
#include "tests/support/cases.h"

#include <QDirListing>
#include <QFile>
#include <QFileInfo>

namespace gynseg::test {
namespace {

auto texts(const QList<QByteArray>& all)
{
    return [all](const Scratch& scratch) {
        QStringList paths;
        for (const QByteArray& text : all)
            paths << scratch.write(QString("seed%1").arg(paths.size()), text);
        return paths;
    };
}

QStringList filesIn(const QString& folder)
{
    QStringList paths;
    for (const auto& file : QDirListing(folder, QDirListing::IteratorFlag::Recursive |
                                                    QDirListing::IteratorFlag::FilesOnly))
        paths << file.filePath();
    paths.sort();
    return paths;
}

void readClinicalTable(const QString& path)
{
    Table table = readTable(path, [](const QStringList&) { return true; });
    requireUsableTable(table);
    QStringList notes;
    for (qsizetype column = 0; column < table.header.size(); ++column)
        standardiseColumn(table, column, notes);
}

constexpr auto sheet =
    R"(<worksheet><row r="1"><c r="A1" t="s"><v>0</v></c><c r="B1" t="inlineStr"><is><r><t>born</t></r></is></c></row>)"
    R"(<row r="3"><c r="A3"><v>7</v></c><c r="B3" s="0"><v>40000</v></c></row></worksheet>)";

QString workbookWith(const Scratch& scratch, const QByteArray& rows)
{
    return scratch.writeZip("book.xlsx",
                            {{"xl/_rels/workbook.xml.rels", R"(<a><r Id="1" Target="s.xml"/></a>)"},
                             {"xl/workbook.xml", R"(<a><sheet id="1"/></a>)"},
                             {"xl/sharedStrings.xml", "<a><si><t>case</t></si></a>"},
                             {"xl/styles.xml", R"(<cellXfs><xf numFmtId="14"/></cellXfs>)"},
                             {"xl/s.xml", rows}});
}

Geometry smallGrid()
{
    return obliqueGrid({8, 6, 3});
}

Mask smallMask()
{
    return boxMask(smallGrid(), {{1, 1, 0}, {5, 4, 2}});
}

QStringList dicomMasks(const Scratch& scratch)
{
    const auto study = Study::openOrCreate(scratch.study());
    storeGroundTruth(*study,
                     storeCase(*study, "a", {storeSeries(*study, "T2", rampVolume(smallGrid()))}),
                     smallMask());
    QStringList paths;
    for (const QString format : {"dicom-seg", "rtstruct"})
        paths << scratch.path(
            format + '/' +
            exportStudy(*study, scratch.path(format), {format}, {}).maskFiles.front());
    return paths;
}

void readDicom(const QString& path)
{
    const std::optional<DicomHeader> header = readDicomHeader(path);
    if (!header || header->slices.isEmpty())
        throw Error("no image");
    for (const DicomStack& stack : stackSlices(header->slices)) {
        QList<PixelSource> sources;
        for (const DicomSlice& slice : stack.slices)
            sources << slice.pixels;
        readPlainStack(stack.geometry, sources);
    }
    ImportPlan plan;
    planDicomCases({{path, header}}, plan);
}

QStringList modelFile(const Scratch& scratch)
{
    const auto study = Study::openOrCreate(scratch.study());
    writeSafetensors(toPath(scratch.path("fold")),
                     {{"weight", {"F32", {2}, std::vector<std::uint8_t>(8)}}});
    const QByteArray weights = readFile(scratch.path("fold"));
    study->models().add(checksumOf(weights), weights);
    const QJsonObject card{{"recipe", loadRecipe("auto", tinyRecipe())},
                           {"preparation", Preparation{{"US"}, {}, 32, 32}.toJson()}};
    exportModel(*study, {.name = "m", .card = card, .folds = {{checksumOf(weights)}}},
                scratch.path("model"));
    return {scratch.path("model")};
}

Study& spareStudy()
{
    static const Scratch scratch;
    static const auto study = Study::openOrCreate(scratch.study());
    return *study;
}

void filterCohort(const QString& path)
{
    static const Cohort cohort{
        {1, 2}, std::vector<Cohort::Column>(Cohort::FirstField, {"age", {"", "61", "P7"}, {1, 2}})};
    cohort.rowsIn({readFile(path), "age"});
}

void readPlan(void (*plan)(const QString&, ImportPlan&), const QString& path)
{
    ImportPlan made;
    plan(path, made);
}

} // namespace

bool Parser::accepts(const Scratch& scratch, const QByteArray& bytes) const
{
    QFile input(scratch.path(file));
    if (!input.open(QIODevice::WriteOnly) || input.write(bytes) != bytes.size() || !input.flush())
        throw std::runtime_error("cannot write the input");
    try {
        read(input.fileName());
        return true;
    } catch (const Error&) {
        return false;
    }
}

const std::vector<Parser>& allParsers()
{
    static const std::vector<Parser> all{
        {"csv", "t.csv", readClinicalTable,
         texts({"case;born;size\r\n\"a;\"\"b\";31.12.1960;1.250,5\r\n=\"007\";1/2/99;3\r\n",
                "id\tday\n1\t令和2年3月4日\n2\t4-Mar-2020\n"})},
        {"xlsx", "t.xlsx", readClinicalTable,
         [](const Scratch& scratch) { return QStringList{workbookWith(scratch, sheet)}; }},
        {"sheet", "s.xml",
         [](const QString& path) {
             static const Scratch own;
             readClinicalTable(workbookWith(own, readFile(path)));
         },
         texts({sheet})},
        {"manifest", "m.csv", [](const QString& path) { readPlan(planManifest, path); },
         texts({"case,patient,split,T2,mask,age\na,p,train,a.nii.gz,..\\m.png,61\nb,,test,b.nrrd,,"
                "\n"})},
        {"dataset", "dataset.json",
         [](const QString& path) { readPlan(planDatasetFolder, QFileInfo(path).path()); },
         texts({R"({"channel_names": {"0": "T2"}, "labels": {"tumour": 1}, "training": []})"})},
        {"bval", "d.bval",
         [](const QString& path) { volumesOfFile(QString(path).replace(".bval", ".nii")); },
         texts({"0 500,1000\n"})},
        {"zip", "a.zip",
         [](const QString& path) {
             const Scratch own;
             double allowance = 1e7;
             ZipArchive(path).extractTo(own.path("in/side"), allowance, [](double) {});
             if (filesIn(own.path()) != filesIn(own.path("in/side")))
                 throw std::logic_error("a file left its folder");
         },
         [](const Scratch& scratch) {
             return QStringList{
                 scratch.writeZip("a.zip", {{"../a/b", "1"}, {"/c", "2"}, {"..\\..\\d", "3"}})};
         }},
        {"dicom", "d.dcm", readDicom,
         [](const Scratch& scratch) {
             return filesIn(scratch.writeDicom("mr", rampVolume(smallGrid()),
                                               mrSeries("1", 1, "dwi"), {.bValue = 1000}))
                 .first(1);
         }},
        {"dicom-mask", "m.dcm",
         [](const QString& path) { readDicomMask(path, {.all = true}, {smallGrid()}); },
         dicomMasks},
        {"nrrd", "m.nrrd", [](const QString& path) { readLabelImage(path, {.all = true}); },
         texts({"NRRD0004\ntype: uchar\ndimension: 3\nsizes: 2 2 1\nencoding: "
                "raw\nSegment0_ID:=a\nSegment0_Name:=t\nSegment0_LabelValue:=1\nSegment0_Layer:="
                "0\n\n\1\1\1\2"})},
        {"picture", "m.png", [](const QString& path) { readLabelImage(path, {.all = true}); },
         [](const Scratch& scratch) {
             const Volume mask = asVolume(boxMask({.size = {16, 16, 1}}, {{2, 2, 0}, {9, 9, 1}}));
             return QStringList{scratch.write("a.png", mask), scratch.write("a.jpg", mask)};
         }},
        {"parameters", "p.yaml",
         [](const QString& path) { parameterText(parseParameters(readFile(path))); },
         texts({"setting: {binWidth: 25, resampledPixelSpacing: [1, 1, 0]}\nimageType:\n  LoG: "
                "{sigma: [1.0]}\n  Wavelet: {}\nfeatureClass:\n  glcm: [Contrast]\n"})},
        {"recipe", "r.json", [](const QString& path) { toRecipe(loadRecipe(path, {})); },
         texts(
             {R"({"base": "cervical-us", "widths": [8], "blocks": [1], "steps": 5, "sequences": ["T2"]})"})},
        {"model", "m",
         [](const QString& path) {
             spareStudy().write(
                 [&] { eraseModel(spareStudy(), importModel(spareStudy(), path, "m", true)); });
         },
         modelFile},
        {"mask", "delta",
         [](const QString& path) {
             MaskHistory(smallGrid(), {MaskDelta::decode(compress(readFile(path)))}).content();
         },
         texts({decompress(MaskDelta::whole(smallMask(), smallMask().bounds()).encode())})},
        {"query", "q", filterCohort, texts({R"(age>=60 "age=P7|61" p)"})}};
    return all;
}

} // namespace gynseg::test
