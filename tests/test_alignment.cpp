#include "core/phantoms/cohort.h"
#include "core/study/stored_image.h"
#include "core/workflows/alignment.h"
#include "core/workflows/annotation.h"
#include "core/workflows/import.h"
#include "tests/support/fixtures.h"

#include <QTest>

using namespace gynseg;
using namespace gynseg::test;

class TestAlignment : public QObject {
    Q_OBJECT

private slots:
    void transformTurnsAboutItsCentreAndThenShifts()
    {
        const Geometry moved = RigidTransform{{10, 0, 0}, {0, 0, 90}, {0, 0, 5}}(Geometry());
        COMPARE_NEAR((moved.origin - Vec3{10, -10, 5}).length(), 0, 1e-12);
        COMPARE_NEAR((moved.axes[0] - Vec3{0, 1, 0}).length(), 0, 1e-12);
    }

    void registrationUndoesAKnownMovement()
    {
        const Scratch scratch;
        writeMrPhantom(scratch.path("in"), 3, 1);
        importPaths(scratch.study(), {scratch.path("in")}, {}, {});
        const auto study = Study::open(scratch.study());
        const Case entry = listCases(*study).front();
        Volume dwi = loadImage(*study, *entry.find("DWI b0"));
        const Geometry truth = dwi.geometry;
        dwi.geometry = RigidTransform{truth.centre(), {3, 0, 0}, {1.5, -6, 4.5}}(truth);
        const Geometry found =
            registerRigidly(loadImage(*study, entry.series.front()), dwi, {})(dwi.geometry);
        for (const Vec3& index : {Vec3{52, 50, 7}, Vec3{30, 30, 3}, Vec3{75, 70, 11}})
            QCOMPARE_LT((found.toPatient()(index) - truth.toPatient()(index)).length(),
                        1.5); // under a voxel
    }

    void maskDrawnOnTheAdcMovesWithIt()
    {
        const Scratch scratch;
        const Geometry fine{.size = {40, 40, 4}, .spacing = {1, 1, 3}};
        const Geometry coarse = fine.resized(20, 20);
        scratch.write("t2.nrrd", rampVolume(fine));
        scratch.write("adc.nrrd", rampVolume(coarse));
        importPaths(scratch.study(),
                    {scratch.write("cases.csv", QByteArray("case,T2,ADC\na,t2.nrrd,adc.nrrd"))}, {},
                    {});
        const auto study = Study::open(scratch.study());
        nudgeDiffusion(*study, caseNamed(*study, "a").id, {6, 0, 0}, {});
        const Case entry = caseNamed(*study, "a");
        const QString file =
            scratch.write("mask.nrrd", asVolume(boxMask(coarse, {{4, 4, 1}, {7, 6, 2}})));
        replaceDrawing(*study, {entry, "reader"}, readMaskOfCase(*study, entry, file, {}));
        QCOMPARE(loadDrawing(*study, entry, "reader").history.mask().voxels,
                 boxMask(fine, {{14, 8, 1}, {20, 12, 2}}).voxels);
    }

    void nudgeMovesEveryDiffusionSeriesAndNoVoxel()
    {
        const Scratch scratch;
        writeMrPhantom(scratch.path("in"), 0, 1);
        importPaths(scratch.study(), {scratch.path("in")}, {}, {});
        const auto study = Study::open(scratch.study());
        const Case before = listCases(*study).front();
        runGynseg({"align", scratch.study(), before.name, "--shift", "0,2,-1"});
        QCOMPARE(
            runGynseg({"align", scratch.study(), before.name, "--shift", "-1,2,0"}).json["shift"],
            (QJsonArray{-1, 4, -1}));
        const Case after = listCases(*study).front();
        for (const Series& series : after.series) {
            const Vec3 moved = loadImage(*study, series).geometry.origin -
                               before.find(series.name)->geometry.origin;
            COMPARE_NEAR((moved - (series.name == "T2" ? Vec3() : Vec3{-1, 4, -1})).length(), 0,
                         1e-9);
            QCOMPARE(series.checksum, before.find(series.name)->checksum);
        }
        QVERIFY(resetDiffusion(*study, before.id).isIdentity());
    }
};

QTEST_GUILESS_MAIN(TestAlignment)
#include "test_alignment.moc"
