<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja_JP">
<context>
    <name>QFileDialog</name>
    <message>
        <source>Name:</source>
        <translation>名前:</translation>
    </message>
</context>
<context>
    <name>gynseg::ActivityBar</name>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>詳細</translation>
    </message>
    <message>
        <source>Details (%1)</source>
        <translation>詳細 (%1)</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Hide this message</source>
        <translation>このメッセージを隠します</translation>
    </message>
    <message>
        <source>Problem: %1</source>
        <translation>問題: %1</translation>
    </message>
    <message>
        <source>Show the full list</source>
        <translation>一覧をすべて表示します</translation>
    </message>
    <message>
        <source>Stop this task</source>
        <translation>このタスクを停止します</translation>
    </message>
</context>
<context>
    <name>gynseg::AgreementPage</name>
    <message>
        <source>Agreement</source>
        <translation>一致度</translation>
    </message>
    <message>
        <source>Agreement needs three cases with ground truth. Approve masks on the Cases page.</source>
        <translation>一致度には正解マスクのある症例が3例必要です。「症例」ページでマスクを承認してください。</translation>
    </message>
    <message>
        <source>Agreement of each feature</source>
        <translation>各特徴量の一致度</translation>
    </message>
    <message>
        <source>Bars</source>
        <translation>棒グラフ</translation>
    </message>
    <message>
        <source>Bland-Altman</source>
        <translation>Bland-Altman</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>グラフ</translation>
    </message>
    <message>
        <source>Choose a table with the columns Image and Mask</source>
        <translation>Image 列と Mask 列のある表を選択</translation>
    </message>
    <message>
        <source>Every case&apos;s features above an ICC…</source>
        <translation>全症例の特徴量 (ICC 下限指定)…</translation>
    </message>
    <message>
        <source>Every case&apos;s features…</source>
        <translation>全症例の特徴量…</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>特徴量</translation>
    </message>
    <message>
        <source>Features above an ICC</source>
        <translation>ICC が下限以上の特徴量</translation>
    </message>
    <message>
        <source>Features below this are left out</source>
        <translation>この値未満の特徴量は除かれます</translation>
    </message>
    <message>
        <source>Features of the files in a table…</source>
        <translation>表に記載したファイルの特徴量…</translation>
    </message>
    <message>
        <source>Forest plot</source>
        <translation>フォレストプロット</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>グループ</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>ヒートマップ</translation>
    </message>
    <message>
        <source>How this study&apos;s features are computed</source>
        <translation>この研究の特徴量の計算方法</translation>
    </message>
    <message>
        <source>ICC</source>
        <translation>ICC</translation>
    </message>
    <message>
        <source>Least ICC</source>
        <translation>ICC 下限</translation>
    </message>
    <message>
        <source>Measure the agreement again</source>
        <translation>一致度を再計測します</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>計測中…</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>注: %1</translation>
    </message>
    <message>
        <source>Pearson r</source>
        <translation>Pearson r</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save features</source>
        <translation>特徴量を保存</translation>
    </message>
    <message>
        <source>Save the chart</source>
        <translation>グラフを保存</translation>
    </message>
    <message>
        <source>Save the chart, the table, or the features themselves</source>
        <translation>グラフ、表、または特徴量そのものを保存します</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>散布図</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>設定…</translation>
    </message>
    <message>
        <source>Statistic</source>
        <translation>統計量</translation>
    </message>
    <message>
        <source>The agreement of each feature…</source>
        <translation>各特徴量の一致度…</translation>
    </message>
    <message>
        <source>The coefficient that is charted</source>
        <translation>グラフに表示する係数</translation>
    </message>
    <message>
        <source>The model in the table, and in the plots of cases</source>
        <translation>表と症例のプロットに表示するモデル</translation>
    </message>
    <message>
        <source>There is no result. Resolve the problem below, if there is one, and try again.</source>
        <translation>結果がありません。下に問題が表示されていれば解決してから、再試行してください。</translation>
    </message>
    <message>
        <source>This chart…</source>
        <translation>このグラフ…</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再試行</translation>
    </message>
    <message>
        <source>n</source>
        <translation>n</translation>
    </message>
    <message>
        <source>r</source>
        <translation>r</translation>
    </message>
</context>
<context>
    <name>gynseg::AlignmentBar</name>
    <message>
        <source>1 mm down</source>
        <translation>下へ 1 mm</translation>
    </message>
    <message>
        <source>1 mm to the left of the view</source>
        <translation>ビューの左へ 1 mm</translation>
    </message>
    <message>
        <source>1 mm to the right of the view</source>
        <translation>ビューの右へ 1 mm</translation>
    </message>
    <message>
        <source>1 mm towards the next slice</source>
        <translation>次のスライス方向へ 1 mm</translation>
    </message>
    <message>
        <source>1 mm towards the previous slice</source>
        <translation>前のスライス方向へ 1 mm</translation>
    </message>
    <message>
        <source>1 mm up</source>
        <translation>上へ 1 mm</translation>
    </message>
    <message>
        <source>Align DWI</source>
        <translation>DWI 位置調整</translation>
    </message>
    <message>
        <source>Find the shift and turn that fit DWI and ADC to the reference</source>
        <translation>DWI と ADC を基準画像に合わせる移動量と回転量を求めます</translation>
    </message>
    <message>
        <source>Half a degree anticlockwise</source>
        <translation>反時計回りに 0.5 度</translation>
    </message>
    <message>
        <source>Half a degree clockwise</source>
        <translation>時計回りに 0.5 度</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>微調整</translation>
    </message>
    <message>
        <source>Put DWI and ADC back where the scanner had them</source>
        <translation>DWI と ADC を撮像時の位置に戻します</translation>
    </message>
    <message>
        <source>Register</source>
        <translation>位置合わせ</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>リセット</translation>
    </message>
    <message>
        <source>Slice +</source>
        <translation>スライス +</translation>
    </message>
    <message>
        <source>Slice −</source>
        <translation>スライス −</translation>
    </message>
</context>
<context>
    <name>gynseg::AnnotationView</name>
    <message>
        <source>Align DWI</source>
        <translation>DWI 位置調整</translation>
    </message>
    <message>
        <source>Clinical</source>
        <translation>臨床情報</translation>
    </message>
    <message>
        <source>Drop a DICOM folder or a manifest here, or use the Import button.</source>
        <translation>DICOM フォルダーかマニフェストをここにドロップするか、「インポート」ボタンを使用してください。</translation>
    </message>
    <message>
        <source>Next structure</source>
        <translation>次の構造</translation>
    </message>
    <message>
        <source>Not saved yet: %1 Your strokes are kept, and saving is tried again every second.</source>
        <translation>未保存: %1 ストロークは保持されており、毎秒保存を再試行します。</translation>
    </message>
    <message>
        <source>Register or nudge a DWI that moved</source>
        <translation>ずれた DWI を位置合わせまたは微調整します</translation>
    </message>
    <message>
        <source>This case cannot be opened; the message below says why. Choose another, or double-click it to try again.</source>
        <translation>この症例は開けません。理由は下のメッセージをご覧ください。別の症例を選ぶか、ダブルクリックして再試行してください。</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>バージョン</translation>
    </message>
</context>
<context>
    <name>gynseg::BlankingCanvas</name>
    <message>
        <source>Drag, or move with the arrow keys and press Space at two corners</source>
        <translation>ドラッグするか、矢印キーで移動して 2 つの角でスペースキーを押します</translation>
    </message>
    <message>
        <source>Frame with its blanking</source>
        <translation>フレームと黒塗り範囲</translation>
    </message>
</context>
<context>
    <name>gynseg::BlankingDialog</name>
    <message>
        <source>%1 (confirmed frames: %2)</source>
        <translation>%1（確認済みフレーム: %2）</translation>
    </message>
    <message>
        <source>%1 (frames: %2)</source>
        <translation>%1 (フレーム数: %2)</translation>
    </message>
    <message>
        <source>%1: no scan sector was found, so this frame would stay unconfirmed.</source>
        <translation>%1: 走査領域が見つからないため、このフレームは未確認のままになります。</translation>
    </message>
    <message>
        <source>Blank and confirm</source>
        <translation>黒塗りして確認</translation>
    </message>
    <message>
        <source>Blank around the scan sector</source>
        <translation>走査領域の外側を黒塗り</translation>
    </message>
    <message>
        <source>Blank burned-in text</source>
        <translation>焼き込み文字の黒塗り</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>フレーム</translation>
    </message>
    <message>
        <source>Look through the frames before confirming</source>
        <translation>確認の前に各フレームに目を通してください</translation>
    </message>
    <message>
        <source>No frame is waiting for confirmation.</source>
        <translation>確認待ちのフレームはありません。</translation>
    </message>
    <message>
        <source>Problem: %1</source>
        <translation>問題: %1</translation>
    </message>
    <message>
        <source>Remove rectangles</source>
        <translation>矩形を削除</translation>
    </message>
    <message>
        <source>Scanner</source>
        <translation>装置</translation>
    </message>
    <message>
        <source>Start drawing again</source>
        <translation>最初から描き直します</translation>
    </message>
    <message>
        <source>The rule also applies to this scanner&apos;s later frames</source>
        <translation>この規則は、この装置の今後のフレームにも適用されます</translation>
    </message>
    <message>
        <source>The sector is found in each frame</source>
        <translation>走査領域はフレームごとに検出されます</translation>
    </message>
    <message>
        <source>What is hatched will be removed for good. Drag over any name, number or date that is left.</source>
        <translation>斜線部分は完全に消去されます。氏名、番号、日付が残っていれば、その上をドラッグしてください。</translation>
    </message>
</context>
<context>
    <name>gynseg::Captions</name>
    <message>
        <source>Frame %1/%2</source>
        <translation>フレーム %1/%2</translation>
    </message>
    <message>
        <source>Slice %1/%2</source>
        <translation>スライス %1/%2</translation>
    </message>
</context>
<context>
    <name>gynseg::CaseList</name>
    <message>
        <source>A PACS export, or an nnU-Net data set</source>
        <translation>PACS の出力、または nnU-Net データセット</translation>
    </message>
    <message>
        <source>Add cases to the study; dropping files on the window does too</source>
        <translation>研究に症例を追加します。ウィンドウへのファイルのドロップでも追加できます</translation>
    </message>
    <message>
        <source>All</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>承認済み</translation>
    </message>
    <message>
        <source>Blank burned-in text…</source>
        <translation>焼き込み文字の黒塗り…</translation>
    </message>
    <message>
        <source>CSV, TSV or xlsx</source>
        <translation>CSV、TSV、xlsx</translation>
    </message>
    <message>
        <source>Case table…</source>
        <translation>症例表…</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>症例</translation>
    </message>
    <message>
        <source>Cases: %1   To read: %2</source>
        <translation>症例: %1   要読影: %2</translation>
    </message>
    <message>
        <source>Clinical table…</source>
        <translation>臨床情報の表…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
    <message>
        <source>Finds names, patients, sets, mask states, sequences and clinical fields (Ctrl+F)</source>
        <translation>名前、患者、セット、マスクの状態、シーケンス、臨床項目を検索します (Ctrl+F)</translation>
    </message>
    <message>
        <source>Flagged</source>
        <translation>フラグ付き</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>フォルダー…</translation>
    </message>
    <message>
        <source>From a PACS…</source>
        <translation>PACS から…</translation>
    </message>
    <message>
        <source>Give masks, images and tables to other tools</source>
        <translation>マスク、画像、表を他のツールに渡します</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>インポート</translation>
    </message>
    <message>
        <source>Import a clinical table</source>
        <translation>臨床情報の表をインポート</translation>
    </message>
    <message>
        <source>Listed: %1 of %2   To read: %3</source>
        <translation>表示: %1/%2   要読影: %3</translation>
    </message>
    <message>
        <source>Listing the cases…</source>
        <translation>症例の一覧を作成中…</translation>
    </message>
    <message>
        <source>Manifest, archive or files…</source>
        <translation>マニフェスト、アーカイブ、ファイル…</translation>
    </message>
    <message>
        <source>Masks and images…</source>
        <translation>マスクと画像…</translation>
    </message>
    <message>
        <source>Query and retrieve</source>
        <translation>検索して取得します</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Search cases</source>
        <translation>症例を検索</translation>
    </message>
    <message>
        <source>Single files of any kind</source>
        <translation>任意の形式の個別ファイル</translation>
    </message>
    <message>
        <source>Split the patients into training, validation and test sets</source>
        <translation>患者を学習・検証・テストの各セットに分割します</translation>
    </message>
    <message>
        <source>Split…</source>
        <translation>分割…</translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation>提案</translation>
    </message>
    <message>
        <source>To a folder or a PACS</source>
        <translation>フォルダーまたは PACS へ</translation>
    </message>
    <message>
        <source>Ultrasound frames can be exported once this is confirmed</source>
        <translation>これを確認すると、超音波フレームをエクスポートできます</translation>
    </message>
    <message>
        <source>Uncertain</source>
        <translation>不確実</translation>
    </message>
    <message>
        <source>Which cases</source>
        <translation>対象症例</translation>
    </message>
    <message>
        <source>With the clinical fields, as CSV</source>
        <translation>臨床項目付きの CSV</translation>
    </message>
    <message>
        <source>Worklist</source>
        <translation>ワークリスト</translation>
    </message>
    <message>
        <source>Your worklist has the cases without a ground truth, and your drafts</source>
        <translation>ワークリストには、正解マスクのない症例と自分の下書きが入ります</translation>
    </message>
    <message>
        <source>Your worklist, with the cases on which the folds disagree most first</source>
        <translation>フォールド間の不一致が大きい順に並べたワークリスト</translation>
    </message>
</context>
<context>
    <name>gynseg::CaseReview</name>
    <message>
        <source>Accept</source>
        <translation>採用</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>修正</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>誤り</translation>
    </message>
    <message>
        <source>False positive</source>
        <translation>偽陽性</translation>
    </message>
    <message>
        <source>Folds disagree</source>
        <translation>フォールド不一致</translation>
    </message>
    <message>
        <source>Go to the slice with the most errors or, without ground truth, the most doubt</source>
        <translation>誤りが最も多いスライス (正解マスクがなければ最も不確実なスライス) に移動します</translation>
    </message>
    <message>
        <source>Goes with the next verdict. Name no patient</source>
        <translation>次の判定に添付されます。患者名は書かないでください</translation>
    </message>
    <message>
        <source>Ground truth</source>
        <translation>正解マスク</translation>
    </message>
    <message>
        <source>Make it your mask, and edit it on the Cases page</source>
        <translation>自分のマスクにして、「症例」ページで編集します</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>見落とし</translation>
    </message>
    <message>
        <source>Next overlay</source>
        <translation>次のオーバーレイ</translation>
    </message>
    <message>
        <source>Outlines</source>
        <translation>輪郭</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>オーバーレイ</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>却下</translation>
    </message>
    <message>
        <source>Reject the prediction of %1</source>
        <translation>%1 の予測を却下</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>レビュー</translation>
    </message>
    <message>
        <source>Such as: includes the cervix</source>
        <translation>例: 子宮頸部を含んでいる</translation>
    </message>
    <message>
        <source>The prediction is right</source>
        <translation>予測は正しいと判定します</translation>
    </message>
    <message>
        <source>The prediction is wrong</source>
        <translation>予測は誤りと判定します</translation>
    </message>
    <message>
        <source>Type a reason</source>
        <translation>理由を入力</translation>
    </message>
    <message>
        <source>Uncertainty</source>
        <translation>不確実性</translation>
    </message>
    <message>
        <source>Unsure</source>
        <translation>不確か</translation>
    </message>
    <message>
        <source>What is drawn over the images (O)</source>
        <translation>画像に重ねて表示する内容 (O)</translation>
    </message>
    <message>
        <source>Worst slice</source>
        <translation>最悪スライス</translation>
    </message>
</context>
<context>
    <name>gynseg::CaseTable</name>
    <message>
        <source>Case</source>
        <translation>症例</translation>
    </message>
    <message>
        <source>Flagged by %1: %2</source>
        <translation>%1 によるフラグ: %2</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>マスク</translation>
    </message>
    <message>
        <source>Patient: %1</source>
        <translation>患者: %1</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>セット</translation>
    </message>
</context>
<context>
    <name>gynseg::CasesPage</name>
    <message>
        <source>Hide or show the case list</source>
        <translation>症例一覧の表示/非表示</translation>
    </message>
    <message>
        <source>Next case</source>
        <translation>次の症例</translation>
    </message>
    <message>
        <source>No other case in this list is left to read.</source>
        <translation>この一覧には、読影が必要な症例は他にありません。</translation>
    </message>
    <message>
        <source>Previous case</source>
        <translation>前の症例</translation>
    </message>
</context>
<context>
    <name>gynseg::ClinicalPanel</name>
    <message>
        <source>Choose fields</source>
        <translation>項目を選択</translation>
    </message>
    <message>
        <source>Choose fields…</source>
        <translation>項目を選択…</translation>
    </message>
    <message>
        <source>Clinical fields</source>
        <translation>臨床項目</translation>
    </message>
    <message>
        <source>Fields that readers see</source>
        <translation>読影者に表示する項目</translation>
    </message>
    <message>
        <source>Flagged by %1</source>
        <translation>%1 によるフラグ</translation>
    </message>
    <message>
        <source>Leave out what would sway a reader, such as the histology. Drag to change the order.</source>
        <translation>組織型など、読影者の判断に影響する項目は外してください。ドラッグで順序を変更できます。</translation>
    </message>
    <message>
        <source>No fields are shown to readers.</source>
        <translation>読影者に表示される項目はありません。</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>The study has no clinical fields. Add some with Import, Clinical table.</source>
        <translation>この研究には臨床項目がありません。「インポート」の「臨床情報の表」で追加してください。</translation>
    </message>
    <message>
        <source>What every reader of this study sees beside the images</source>
        <translation>この研究の全読影者に、画像の横で表示される内容</translation>
    </message>
</context>
<context>
    <name>gynseg::CohortBrowser</name>
    <message>
        <source>Assign…</source>
        <translation>割り当て…</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>症例</translation>
    </message>
    <message>
        <source>Change the selected cases, or all that are listed</source>
        <translation>選択した症例、または表示中の全症例を変更します</translation>
    </message>
    <message>
        <source>Cohort</source>
        <translation>コホート</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>削除…</translation>
    </message>
    <message>
        <source>Every word and condition has to hold (Ctrl+F)</source>
        <translation>すべての語と条件を満たすものを表示します (Ctrl+F)</translation>
    </message>
    <message>
        <source>Exclude…</source>
        <translation>除外…</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>フィルター</translation>
    </message>
    <message>
        <source>Filter the cohort</source>
        <translation>コホートを絞り込み</translation>
    </message>
    <message>
        <source>Filter: words, age&gt;60, set=train|test, &quot;status=to settle&quot;</source>
        <translation>フィルター: 語句, age&gt;60, set=train|test, &quot;status=to settle&quot;</translation>
    </message>
    <message>
        <source>For a reader on another machine</source>
        <translation>別のマシンの読影者向け</translation>
    </message>
    <message>
        <source>Include</source>
        <translation>組み入れ</translation>
    </message>
    <message>
        <source>Keep the filter and the order under a name</source>
        <translation>フィルターと並び順に名前を付けて保存します</translation>
    </message>
    <message>
        <source>Leave out of reading, training, scores and exports</source>
        <translation>読影、学習、スコア、エクスポートの対象から外します</translation>
    </message>
    <message>
        <source>Listed: %L1 of %L2</source>
        <translation>表示: %L1/%L2</translation>
    </message>
    <message>
        <source>Make the ground truth from finished reads</source>
        <translation>完了した読影から正解マスクを作成します</translation>
    </message>
    <message>
        <source>Merge a packet…</source>
        <translation>パケットを統合…</translation>
    </message>
    <message>
        <source>Move to the bin</source>
        <translation>ごみ箱に移動</translation>
    </message>
    <message>
        <source>Problem: %1</source>
        <translation>問題: %1</translation>
    </message>
    <message>
        <source>Reads</source>
        <translation>読影</translation>
    </message>
    <message>
        <source>Regroup a field…</source>
        <translation>項目を再分類…</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 を削除</translation>
    </message>
    <message>
        <source>Remove the reads that are not finished</source>
        <translation>未完了の読影を取り消します</translation>
    </message>
    <message>
        <source>Remove them for good, as when they take back their consent</source>
        <translation>同意が撤回された場合などに、完全に削除します</translation>
    </message>
    <message>
        <source>Remove view</source>
        <translation>ビューを削除</translation>
    </message>
    <message>
        <source>Save as CSV</source>
        <translation>CSV で保存</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>CSV で保存…</translation>
    </message>
    <message>
        <source>Save this view…</source>
        <translation>このビューを保存…</translation>
    </message>
    <message>
        <source>Saved filters and orders</source>
        <translation>保存したフィルターと並び順</translation>
    </message>
    <message>
        <source>Selected: %L1</source>
        <translation>選択: %L1</translation>
    </message>
    <message>
        <source>Send a packet…</source>
        <translation>パケットを送付…</translation>
    </message>
    <message>
        <source>Settle…</source>
        <translation>確定…</translation>
    </message>
    <message>
        <source>Single, double or repeated reads</source>
        <translation>単独読影、二重読影、反復読影</translation>
    </message>
    <message>
        <source>Such as histology into low and high grade</source>
        <translation>例: 組織型を低悪性度と高悪性度に分類</translation>
    </message>
    <message>
        <source>Take back…</source>
        <translation>取り消し…</translation>
    </message>
    <message>
        <source>Take excluded cases back in</source>
        <translation>除外した症例を再び組み入れます</translation>
    </message>
    <message>
        <source>Take in a reader&apos;s work</source>
        <translation>読影者の作業を取り込みます</translation>
    </message>
    <message>
        <source>The listed cases</source>
        <translation>表示中の症例</translation>
    </message>
    <message>
        <source>The study has no cases yet. Import some on the Cases page.</source>
        <translation>この研究にはまだ症例がありません。「症例」ページでインポートしてください。</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>ビュー</translation>
    </message>
    <message>
        <source>Who reads the selected cases, or all that are listed</source>
        <translation>選択した症例、または表示中の全症例の読影担当者</translation>
    </message>
    <message>
        <source>Withdraw a patient…</source>
        <translation>患者の同意撤回…</translation>
    </message>
</context>
<context>
    <name>gynseg::CohortDialogs</name>
    <message>
        <source>A value without a group stands for itself</source>
        <translation>グループのない値はそのまま使われます</translation>
    </message>
    <message>
        <source>An earlier grouping of this name is replaced or, without any group, removed</source>
        <translation>同名の既存の分類は置き換えられ、グループが1つもなければ削除されます</translation>
    </message>
    <message>
        <source>As the patient column has it</source>
        <translation>患者列の表記どおりに入力します</translation>
    </message>
    <message>
        <source>Cases changed: %1.</source>
        <translation>変更した症例: %1。</translation>
    </message>
    <message>
        <source>Change cases</source>
        <translation>症例を変更</translation>
    </message>
    <message>
        <source>Everyone in the study sees it</source>
        <translation>研究の全員に表示されます</translation>
    </message>
    <message>
        <source>Exclude</source>
        <translation>除外</translation>
    </message>
    <message>
        <source>Exclude %L1 cases</source>
        <translation>%L1 症例を除外</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>項目</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>グループ</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>グループ</translation>
    </message>
    <message>
        <source>Move %L1 cases to the bin? They can be taken back until it is emptied.</source>
        <translation>%L1 症例をごみ箱に移動しますか？ごみ箱を空にするまでは元に戻せます。</translation>
    </message>
    <message>
        <source>Move to the bin</source>
        <translation>ごみ箱に移動</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>New field</source>
        <translation>新しい項目</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>注: %1</translation>
    </message>
    <message>
        <source>Patient</source>
        <translation>患者</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>Regroup</source>
        <translation>再分類</translation>
    </message>
    <message>
        <source>Regroup a field</source>
        <translation>項目を再分類</translation>
    </message>
    <message>
        <source>Remove every image, mask and identifier of %1? This cannot be undone, and it replaces the study&apos;s snapshots.</source>
        <translation>%1 の画像、マスク、識別情報をすべて削除しますか？この操作は元に戻せず、研究のスナップショットも置き換えられます。</translation>
    </message>
    <message>
        <source>Remove for good</source>
        <translation>完全に削除</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save this view</source>
        <translation>このビューを保存</translation>
    </message>
    <message>
        <source>Save view</source>
        <translation>ビューを保存</translation>
    </message>
    <message>
        <source>The cases have no clinical fields yet. Import a clinical table first.</source>
        <translation>症例にはまだ臨床項目がありません。先に臨床情報の表をインポートしてください。</translation>
    </message>
    <message>
        <source>The report&apos;s flow chart counts by it. Name no patient.</source>
        <translation>レポートのフローチャートで理由別に集計されます。患者名は書かないでください。</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Whose values are regrouped</source>
        <translation>値を再分類する項目</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>同意撤回</translation>
    </message>
    <message>
        <source>Withdraw a patient</source>
        <translation>患者の同意撤回</translation>
    </message>
    <message>
        <source>Withdraw…</source>
        <translation>同意撤回…</translation>
    </message>
</context>
<context>
    <name>gynseg::CohortPage</name>
    <message>
        <source>%1 is back.</source>
        <translation>%1 を元に戻しました。</translation>
    </message>
    <message>
        <source>%L1 of %L2 cases have ground truth</source>
        <translation>%L2 症例中 %L1 症例に正解マスクがあります</translation>
    </message>
    <message>
        <source>Agreement needs double or repeated reads; assign them in the table.</source>
        <translation>一致度には二重読影または反復読影が必要です。表で割り当ててください。</translation>
    </message>
    <message>
        <source>Audit trail</source>
        <translation>監査証跡</translation>
    </message>
    <message>
        <source>Bin</source>
        <translation>ごみ箱</translation>
    </message>
    <message>
        <source>Cases with ground truth</source>
        <translation>正解マスクのある症例</translation>
    </message>
    <message>
        <source>Characteristics</source>
        <translation>患者背景</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>チェック</translation>
    </message>
    <message>
        <source>Deleted cases and models. Double-click one to take it back.</source>
        <translation>削除した症例とモデルです。ダブルクリックで元に戻せます。</translation>
    </message>
    <message>
        <source>Double-click a status or a reader to list those cases.</source>
        <translation>状態または読影者をダブルクリックすると、該当する症例を一覧表示します。</translation>
    </message>
    <message>
        <source>Empty the bin</source>
        <translation>ごみ箱を空にする</translation>
    </message>
    <message>
        <source>Empty the bin…</source>
        <translation>ごみ箱を空にする…</translation>
    </message>
    <message>
        <source>Every entry that matches, with its link of the chain</source>
        <translation>該当するすべての記録と、そのチェーンのリンク</translation>
    </message>
    <message>
        <source>Export all…</source>
        <translation>すべてエクスポート…</translation>
    </message>
    <message>
        <source>Export the audit trail</source>
        <translation>監査証跡をエクスポート</translation>
    </message>
    <message>
        <source>Missing sequences, odd geometry, empty masks and shared images. Double-click a case to open it.</source>
        <translation>シーケンスの欠落、異常なジオメトリ、空のマスク、重複画像です。症例はダブルクリックで開けます。</translation>
    </message>
    <message>
        <source>Of the included cases&apos; patients. Fields come from a manifest or a clinical table.</source>
        <translation>組み入れ症例の患者が対象です。項目はマニフェストまたは臨床情報の表に由来します。</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進捗</translation>
    </message>
    <message>
        <source>Readers</source>
        <translation>読影者</translation>
    </message>
    <message>
        <source>Remove all of it for good</source>
        <translation>すべて完全に削除します</translation>
    </message>
    <message>
        <source>Remove all that the bin holds? This cannot be undone, and it replaces the study&apos;s snapshots.</source>
        <translation>ごみ箱の中身をすべて削除しますか？この操作は元に戻せず、研究のスナップショットも置き換えられます。</translation>
    </message>
    <message>
        <source>Remove for good</source>
        <translation>完全に削除</translation>
    </message>
    <message>
        <source>Removed for good: %1.</source>
        <translation>完全に削除しました: %1。</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>復元</translation>
    </message>
    <message>
        <source>Search the audit trail</source>
        <translation>監査証跡を検索</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表</translation>
    </message>
    <message>
        <source>The newest %L1 entries that match, the last one first.</source>
        <translation>該当する最新の %L1 件を、新しい順に表示しています。</translation>
    </message>
</context>
<context>
    <name>gynseg::ComparisonBar</name>
    <message>
        <source>1: one-way; 2: absolute agreement; 3: consistency. k is for the mean of the masks.</source>
        <translation>1: 一元配置、2: 絶対一致、3: 一貫性。k はマスクの平均を対象とします。</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>変化量</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>Compared masks</source>
        <translation>比較するマスク</translation>
    </message>
    <message>
        <source>Form of the ICC</source>
        <translation>ICC の形式</translation>
    </message>
    <message>
        <source>How far the masks are changed, in mm or pixels</source>
        <translation>マスクを変化させる量 (mm またはピクセル)</translation>
    </message>
    <message>
        <source>Reference masks</source>
        <translation>基準マスク</translation>
    </message>
    <message>
        <source>Sequence</source>
        <translation>シーケンス</translation>
    </message>
    <message>
        <source>The images whose features are computed</source>
        <translation>特徴量を計算する画像</translation>
    </message>
    <message>
        <source>The masks that they are compared with</source>
        <translation>比較の基準とするマスク</translation>
    </message>
    <message>
        <source>Whose masks are compared</source>
        <translation>比較するマスクの作成元</translation>
    </message>
    <message>
        <source>all models</source>
        <translation>全モデル</translation>
    </message>
    <message>
        <source>grown, shrunk and shifted</source>
        <translation>拡張・収縮・移動</translation>
    </message>
    <message>
        <source>on</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>the main sequence</source>
        <translation>主シーケンス</translation>
    </message>
    <message>
        <source>with</source>
        <translation>対</translation>
    </message>
</context>
<context>
    <name>gynseg::DrawingTools</name>
    <message>
        <source> mm</source>
        <translation> mm</translation>
    </message>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
    <message>
        <source>3-D</source>
        <translation>3D</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>ブラシ</translation>
    </message>
    <message>
        <source>Brush diameter</source>
        <translation>ブラシの直径</translation>
    </message>
    <message>
        <source>Brush diameter (+ and -)</source>
        <translation>ブラシの直径 (+ と -)</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>伝播</translation>
    </message>
    <message>
        <source>Click along an edge, and the outline follows it; Enter or the first point closes</source>
        <translation>辺縁に沿ってクリックすると輪郭が追従します。Enter か始点で閉じます</translation>
    </message>
    <message>
        <source>Click an island to remove it; Ctrl+click keeps only that one</source>
        <translation>島をクリックして削除します。Ctrl+クリックでその島だけを残します</translation>
    </message>
    <message>
        <source>Click inside; what is alike in all sequences is previewed</source>
        <translation>内側をクリックすると、全シーケンスで類似する領域をプレビューします</translation>
    </message>
    <message>
        <source>Click to add points and drag to move them; Enter or the first point closes. Begin with Ctrl to erase</source>
        <translation>クリックで点を追加、ドラッグで移動し、Enter か始点で閉じます。Ctrl を押して始めると消去します</translation>
    </message>
    <message>
        <source>Drag a box, or click inside the tumour; Ctrl+click is outside. Enter applies</source>
        <translation>ボックスをドラッグするか、腫瘍内をクリックします。Ctrl+クリックは腫瘍外の指定です。Enter で適用します</translation>
    </message>
    <message>
        <source>Drag round the region; Ctrl erases</source>
        <translation>領域を囲むようにドラッグします。Ctrl で消去します</translation>
    </message>
    <message>
        <source>Drag to erase, in any view</source>
        <translation>任意のビューでドラッグして消去します</translation>
    </message>
    <message>
        <source>Drag to paint, in any view; Ctrl erases</source>
        <translation>任意のビューでドラッグして塗ります。Ctrl で消去します</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>消しゴム</translation>
    </message>
    <message>
        <source>Fix %1</source>
        <translation>%1 を固定</translation>
    </message>
    <message>
        <source>How far a value may differ from the first point&apos;s, in percent of the sequence&apos;s range</source>
        <translation>始点の値との差の許容量 (シーケンスの値域に対する %)</translation>
    </message>
    <message>
        <source>How far the region may grow from a click</source>
        <translation>クリック位置から領域が広がる最大距離</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>島</translation>
    </message>
    <message>
        <source>Keep this sequence&apos;s range, in whichever view you draw</source>
        <translation>どのビューで描いても、このシーケンスの範囲を使います</translation>
    </message>
    <message>
        <source>Larger brush or tolerance</source>
        <translation>ブラシ・許容値を大きく</translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation>投げ縄</translation>
    </message>
    <message>
        <source>Live wire</source>
        <translation>ライブワイヤー</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>Paints only tissue like that under the first point</source>
        <translation>始点と似た組織だけを塗ります</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>多角形</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>距離</translation>
    </message>
    <message>
        <source>Region growing</source>
        <translation>領域拡張</translation>
    </message>
    <message>
        <source>Smaller brush or tolerance</source>
        <translation>ブラシ・許容値を小さく</translation>
    </message>
    <message>
        <source>Spline</source>
        <translation>スプライン</translation>
    </message>
    <message>
        <source>Take back the last point</source>
        <translation>最後の点を取り消し</translation>
    </message>
    <message>
        <source>The highest value to paint</source>
        <translation>塗る値の上限</translation>
    </message>
    <message>
        <source>The lowest value to paint</source>
        <translation>塗る値の下限</translation>
    </message>
    <message>
        <source>The outline goes on through the neighbouring slices or frames</source>
        <translation>輪郭を隣接するスライスやフレームに伝播します</translation>
    </message>
    <message>
        <source>Threshold brush</source>
        <translation>しきい値ブラシ</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>許容値</translation>
    </message>
    <message>
        <source>Work through the slices: brushes are spheres, and growing, islands and the Mask menu act on the whole structure</source>
        <translation>スライスをまたいで作業します。ブラシは球になり、領域拡張、島、「マスク」メニューは構造全体に作用します</translation>
    </message>
    <message>
        <source>range</source>
        <translation>範囲</translation>
    </message>
</context>
<context>
    <name>gynseg::ExperimentView</name>
    <message>
        <source>%1 of %2 trainings have ended. The comparison appears here after the last; choose a run to see its curves.</source>
        <translation>%2 件中 %1 件の学習が終了しました。すべて終わると比較がここに表示されます。実行を選ぶと曲線を確認できます。</translation>
    </message>
    <message>
        <source>Cancel experiment</source>
        <translation>実験を中止</translation>
    </message>
    <message>
        <source>Compare the models again</source>
        <translation>モデルを再比較します</translation>
    </message>
    <message>
        <source>Comparing the models on the test cases…</source>
        <translation>テスト症例でモデルを比較中…</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>Done.</source>
        <translation>完了しました。</translation>
    </message>
    <message>
        <source>Done. Read the notes below the tables.</source>
        <translation>完了しました。表の下の注記をお読みください。</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>CSV で保存…</translation>
    </message>
    <message>
        <source>Save the tables in a new folder</source>
        <translation>表を新しいフォルダーに保存</translation>
    </message>
    <message>
        <source>Stop experiment</source>
        <translation>実験を停止</translation>
    </message>
    <message>
        <source>Stop it; the models that are done stay</source>
        <translation>停止します。完了したモデルは残ります</translation>
    </message>
    <message>
        <source>Stop the experiment %1?</source>
        <translation>実験 %1 を停止しますか？</translation>
    </message>
    <message>
        <source>There is no result. Resolve the problem below, if there is one, and try again.</source>
        <translation>結果がありません。下に問題が表示されていれば解決してから、再試行してください。</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再試行</translation>
    </message>
</context>
<context>
    <name>gynseg::Export</name>
    <message>
        <source>A set, or case names with commas between</source>
        <translation>セット名、またはカンマ区切りの症例名</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>症例</translation>
    </message>
    <message>
        <source>DICOM SEG, sent to a PACS</source>
        <translation>DICOM SEG (PACS に送信)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
    <message>
        <source>Export masks and images</source>
        <translation>マスクと画像をエクスポート</translation>
    </message>
    <message>
        <source>Export to a new folder</source>
        <translation>新しいフォルダーにエクスポート</translation>
    </message>
    <message>
        <source>For return to the hospital&apos;s own systems. The audit trail records it.</source>
        <translation>院内システムに戻すためのものです。監査証跡に記録されます。</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>形式</translation>
    </message>
    <message>
        <source>Ground truth</source>
        <translation>正解マスク</translation>
    </message>
    <message>
        <source>Masks</source>
        <translation>マスク</translation>
    </message>
    <message>
        <source>Model %1</source>
        <translation>モデル %1</translation>
    </message>
    <message>
        <source>Of the masks; the images match it</source>
        <translation>マスクの形式です。画像もこれに合わせます</translation>
    </message>
    <message>
        <source>One is exported at a time</source>
        <translation>一度に1つずつエクスポートします</translation>
    </message>
    <message>
        <source>Reader %1</source>
        <translation>読影者 %1</translation>
    </message>
    <message>
        <source>Skipped %1: %2</source>
        <translation>スキップ %1: %2</translation>
    </message>
    <message>
        <source>Structure</source>
        <translation>構造</translation>
    </message>
    <message>
        <source>Whose masks</source>
        <translation>マスクの作成元</translation>
    </message>
    <message>
        <source>With names, record numbers and dates</source>
        <translation>氏名、患者 ID、日付を含める</translation>
    </message>
    <message>
        <source>nnU-Net data set</source>
        <translation>nnU-Net データセット</translation>
    </message>
</context>
<context>
    <name>gynseg::Filmstrip</name>
    <message>
        <source>The patient&apos;s frames</source>
        <translation>患者のフレーム</translation>
    </message>
</context>
<context>
    <name>gynseg::Gallery</name>
    <message>
        <source>Dice %1</source>
        <translation>Dice %1</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>ギャラリー</translation>
    </message>
    <message>
        <source>Solid: ground truth. Dashed: prediction. Double-click a case to review it</source>
        <translation>実線: 正解マスク。破線: 予測。症例をダブルクリックするとレビューできます</translation>
    </message>
    <message>
        <source>uncertainty %1</source>
        <translation>不確実性 %1</translation>
    </message>
</context>
<context>
    <name>gynseg::GestureSaver</name>
    <message>
        <source>the study is busy or slow to answer.</source>
        <translation>研究が使用中か、応答が遅れています。</translation>
    </message>
    <message>
        <source>your last strokes on case %1 are not saved yet. Try again once they are.</source>
        <translation>症例 %1 の直前のストロークがまだ保存されていません。保存後に再試行してください。</translation>
    </message>
</context>
<context>
    <name>gynseg::Import</name>
    <message>
        <source>Import</source>
        <translation>インポート</translation>
    </message>
    <message>
        <source>Import a clinical table</source>
        <translation>臨床情報の表をインポート</translation>
    </message>
    <message>
        <source>Match by column</source>
        <translation>照合する列</translation>
    </message>
    <message>
        <source>Note on %1: %2</source>
        <translation>%1 の注記: %2</translation>
    </message>
    <message>
        <source>Skipped %1: %2</source>
        <translation>スキップ %1: %2</translation>
    </message>
    <message>
        <source>The heading of the case names, pseudonyms or record numbers</source>
        <translation>症例名、仮名、または患者 ID の列見出し</translation>
    </message>
    <message>
        <source>Unmatched %1: %2</source>
        <translation>該当なし %1: %2</translation>
    </message>
    <message>
        <source>found by itself</source>
        <translation>自動検出</translation>
    </message>
</context>
<context>
    <name>gynseg::ImportPreview</name>
    <message>
        <source>  (check)</source>
        <translation>  (要確認)</translation>
    </message>
    <message>
        <source>%1, with the masks</source>
        <translation>%1 (マスク付き)</translation>
    </message>
    <message>
        <source>Becomes</source>
        <translation>取り込み先</translation>
    </message>
    <message>
        <source>Cases found</source>
        <translation>検出された症例</translation>
    </message>
    <message>
        <source>Cases: %1   Separate masks: %2   Not importable: %3</source>
        <translation>症例: %1   単独のマスク: %2   インポート不可: %3</translation>
    </message>
    <message>
        <source>Check: %1</source>
        <translation>要確認: %1</translation>
    </message>
    <message>
        <source>Correct this series in this case</source>
        <translation>この症例のこのシリーズを修正します</translation>
    </message>
    <message>
        <source>Draw masks on %1 T2</source>
        <translation>%1 T2 にマスクを描画</translation>
    </message>
    <message>
        <source>For all</source>
        <translation>全症例</translation>
    </message>
    <message>
        <source>Frames that are imported carry this flag as a field</source>
        <translation>インポートしたフレームには、このフラグが項目として付きます</translation>
    </message>
    <message>
        <source>Give this role to the series with this description in every case</source>
        <translation>全症例で、この説明を持つシリーズにこの役割を割り当てます</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>インポート</translation>
    </message>
    <message>
        <source>Leave out Doppler</source>
        <translation>ドプラを除く</translation>
    </message>
    <message>
        <source>Leave out split screens</source>
        <translation>分割画面を除く</translation>
    </message>
    <message>
        <source>Reference plane</source>
        <translation>基準断面</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>役割</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>シリーズ</translation>
    </message>
    <message>
        <source>Series of the chosen case</source>
        <translation>選択した症例のシリーズ</translation>
    </message>
    <message>
        <source>The first import settles this for the whole study</source>
        <translation>最初のインポートで、研究全体の設定として確定します</translation>
    </message>
    <message>
        <source>Untick a case to leave it out</source>
        <translation>チェックを外した症例は除かれます</translation>
    </message>
    <message>
        <source>b = %1</source>
        <translation>b = %1</translation>
    </message>
    <message>
        <source>computed from the diffusion images</source>
        <translation>拡散強調画像から計算</translation>
    </message>
</context>
<context>
    <name>gynseg::JobMonitor</name>
    <message>
        <source>%1   ·   Losses with the box from ground truth   ·   Validation Dice on whole frames: %2</source>
        <translation>%1   ·   正解由来ボックスでの損失   ·   フレーム全体での検証 Dice: %2</translation>
    </message>
    <message>
        <source>%1   ·   Validation Dice by fold: %2</source>
        <translation>%1   ·   フォールド別の検証 Dice: %2</translation>
    </message>
    <message>
        <source>Cancel training</source>
        <translation>学習を中止</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>中止しました。</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>Done. Draw with it on the Cases page, with the Model tool.</source>
        <translation>完了しました。「症例」ページの「モデル」ツールで描画に使えます。</translation>
    </message>
    <message>
        <source>Done. The Review page shows how it does on the test cases.</source>
        <translation>完了しました。テスト症例での成績は「レビュー」ページで確認できます。</translation>
    </message>
    <message>
        <source>Each attempt, and what the worker printed</source>
        <translation>各試行とワーカーの出力</translation>
    </message>
    <message>
        <source>Failed: %1</source>
        <translation>失敗: %1</translation>
    </message>
    <message>
        <source>Give it a higher priority than any other job</source>
        <translation>他のどのジョブよりも優先度を高くします</translation>
    </message>
    <message>
        <source>Go on from the checkpoint</source>
        <translation>チェックポイントから続行します</translation>
    </message>
    <message>
        <source>Go on from the last checkpoint</source>
        <translation>最後のチェックポイントから続行します</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>ログ</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation>一時停止中です。</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>再試行</translation>
    </message>
    <message>
        <source>Run next</source>
        <translation>次に実行</translation>
    </message>
    <message>
        <source>Stop at a checkpoint, and free the device</source>
        <translation>チェックポイントで停止し、デバイスを解放します</translation>
    </message>
    <message>
        <source>Stop this job; no model is stored</source>
        <translation>このジョブを停止します。モデルは保存されません</translation>
    </message>
    <message>
        <source>Stop training</source>
        <translation>学習を停止</translation>
    </message>
    <message>
        <source>Stop training %1? What it has learned so far is discarded.</source>
        <translation>%1 の学習を停止しますか？これまでの学習内容は破棄されます。</translation>
    </message>
    <message>
        <source>Training progress</source>
        <translation>学習の進捗</translation>
    </message>
    <message>
        <source>Waiting for earlier jobs to finish.</source>
        <translation>先行するジョブの終了を待っています。</translation>
    </message>
</context>
<context>
    <name>gynseg::Layouts</name>
    <message>
        <source>Phase %1</source>
        <translation>時相 %1</translation>
    </message>
    <message>
        <source>b = %1</source>
        <translation>b = %1</translation>
    </message>
</context>
<context>
    <name>gynseg::LossChart</name>
    <message>
        <source>Fold %1 training</source>
        <translation>フォールド %1 学習</translation>
    </message>
    <message>
        <source>Fold %1 validation</source>
        <translation>フォールド %1 検証</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>損失</translation>
    </message>
    <message>
        <source>Loss curves</source>
        <translation>損失曲線</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>ステップ</translation>
    </message>
</context>
<context>
    <name>gynseg::MainWindow</name>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>言語(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Study</source>
        <translation>研究(&amp;S)</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>システムに従う</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>バックアップ</translation>
    </message>
    <message>
        <source>Back up into a new folder</source>
        <translation>新しいフォルダーにバックアップ</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>バックアップ…</translation>
    </message>
    <message>
        <source>Bring a study back from a backup, or from a folder in its snapshots</source>
        <translation>バックアップ、またはスナップショット内のフォルダーから研究を復元します</translation>
    </message>
    <message>
        <source>Check the database, the checksums and the audit chain</source>
        <translation>データベース、チェックサム、監査チェーンを検査します</translation>
    </message>
    <message>
        <source>Choose the backup or snapshot</source>
        <translation>バックアップまたはスナップショットを選択</translation>
    </message>
    <message>
        <source>Choose the study, or an empty folder</source>
        <translation>研究または空のフォルダーを選択</translation>
    </message>
    <message>
        <source>Close the window; training goes on</source>
        <translation>ウィンドウを閉じます。学習は続行されます</translation>
    </message>
    <message>
        <source>Copy the study into a new folder; work can go on</source>
        <translation>研究を新しいフォルダーにコピーします。作業は続けられます</translation>
    </message>
    <message>
        <source>Generate synthetic cases and train on them, in about two minutes</source>
        <translation>合成症例を生成して学習します (約2分)</translation>
    </message>
    <message>
        <source>Keys…</source>
        <translation>キー設定…</translation>
    </message>
    <message>
        <source>List and change the shortcuts</source>
        <translation>ショートカットを一覧表示・変更します</translation>
    </message>
    <message>
        <source>Lose them</source>
        <translation>破棄</translation>
    </message>
    <message>
        <source>Make %1 what %2 holds? Work that was done since is kept only as a snapshot.</source>
        <translation>%1 を %2 の内容に戻しますか？それ以降の作業はスナップショットとしてのみ残ります。</translation>
    </message>
    <message>
        <source>Make a demo study…</source>
        <translation>デモ研究を作成…</translation>
    </message>
    <message>
        <source>Make a study for these images in a new folder</source>
        <translation>これらの画像の研究を新しいフォルダーに作成</translation>
    </message>
    <message>
        <source>New study</source>
        <translation>新規研究</translation>
    </message>
    <message>
        <source>New study…</source>
        <translation>新規研究…</translation>
    </message>
    <message>
        <source>Open a study&apos;s folder</source>
        <translation>研究のフォルダーを開きます</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>最近の研究</translation>
    </message>
    <message>
        <source>Open study</source>
        <translation>研究を開く</translation>
    </message>
    <message>
        <source>Open study…</source>
        <translation>研究を開く…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>復元</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>復元…</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 を保存しました。</translation>
    </message>
    <message>
        <source>Some strokes could not be saved. If you leave this study now, they are lost.</source>
        <translation>一部のストロークを保存できませんでした。今この研究を閉じると失われます。</translation>
    </message>
    <message>
        <source>Start an empty study in a new folder</source>
        <translation>新しいフォルダーに空の研究を作成します</translation>
    </message>
    <message>
        <source>The language changes when gynseg next starts.</source>
        <translation>言語は gynseg の次回起動時に切り替わります。</translation>
    </message>
    <message>
        <source>The study has faults. Restore it from a backup.</source>
        <translation>研究に異常があります。バックアップから復元してください。</translation>
    </message>
    <message>
        <source>The study is sound.</source>
        <translation>研究に異常はありません。</translation>
    </message>
    <message>
        <source>This machine</source>
        <translation>このマシン</translation>
    </message>
    <message>
        <source>This machine…</source>
        <translation>このマシン…</translation>
    </message>
    <message>
        <source>Verify study</source>
        <translation>研究を検査</translation>
    </message>
    <message>
        <source>Which device will train, and why</source>
        <translation>学習に使われるデバイスとその理由</translation>
    </message>
</context>
<context>
    <name>gynseg::MaskCaption</name>
    <message>
        <source>%1 mL</source>
        <translation>%1 mL</translation>
    </message>
    <message>
        <source>%1 mm²</source>
        <translation>%1 mm²</translation>
    </message>
    <message>
        <source>%1 pixels</source>
        <translation>%1 ピクセル</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>承認済み</translation>
    </message>
    <message>
        <source>Approved as showing none</source>
        <translation>該当なしとして承認済み</translation>
    </message>
    <message>
        <source>Blinded read</source>
        <translation>盲検読影</translation>
    </message>
    <message>
        <source>Differs from the ground truth</source>
        <translation>正解マスクと相違あり</translation>
    </message>
    <message>
        <source>Differs from your approval</source>
        <translation>承認時と相違あり</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>下書き</translation>
    </message>
    <message>
        <source>No mask yet: pick a tool and outline it</source>
        <translation>マスクなし: ツールを選んで輪郭を描いてください</translation>
    </message>
    <message>
        <source>Working; Esc cancels</source>
        <translation>処理中 (Esc でキャンセル)</translation>
    </message>
    <message>
        <source>frame shows none</source>
        <translation>フレームに該当なし</translation>
    </message>
    <message>
        <source>frame unread</source>
        <translation>フレーム未読影</translation>
    </message>
    <message>
        <source>longest %1 %2</source>
        <translation>最大径 %1 %2</translation>
    </message>
    <message>
        <source>mean ADC %1</source>
        <translation>平均 ADC %1</translation>
    </message>
    <message>
        <source>mm</source>
        <translation>mm</translation>
    </message>
    <message>
        <source>px</source>
        <translation>px</translation>
    </message>
</context>
<context>
    <name>gynseg::MaskEditor</name>
    <message>
        <source>%1 changed nothing</source>
        <translation>%1 による変更はありません</translation>
    </message>
    <message>
        <source>%1 finds nothing to add; Esc cancels</source>
        <translation>%1 で追加する領域が見つかりません。Esc でキャンセルします</translation>
    </message>
    <message>
        <source>First apply the preview (Enter) or cancel it (Esc)</source>
        <translation>先にプレビューを適用 (Enter) またはキャンセル (Esc) してください</translation>
    </message>
    <message>
        <source>First train a model with the recipe promptable, on the Train page</source>
        <translation>先に「学習」ページで、レシピ promptable のモデルを学習してください</translation>
    </message>
    <message>
        <source>Point at a view of the masks&apos; own slices for that</source>
        <translation>この操作では、マスク本来のスライスのビューにポインターを置いてください</translation>
    </message>
    <message>
        <source>Preview: Enter applies, Esc cancels</source>
        <translation>プレビュー: Enter で適用、Esc でキャンセル</translation>
    </message>
    <message>
        <source>Redid: %1</source>
        <translation>やり直しました: %1</translation>
    </message>
    <message>
        <source>The operation was abandoned</source>
        <translation>処理を中止しました</translation>
    </message>
    <message>
        <source>Undid: %1</source>
        <translation>元に戻しました: %1</translation>
    </message>
</context>
<context>
    <name>gynseg::MaskMenu</name>
    <message>
        <source> mm</source>
        <translation> mm</translation>
    </message>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
    <message>
        <source>Adds this slice&apos;s mask there, and goes there</source>
        <translation>このスライスのマスクを追加し、そのスライスに移動します</translation>
    </message>
    <message>
        <source>Copy to the next slice</source>
        <translation>次のスライスにコピー</translation>
    </message>
    <message>
        <source>Copy to the previous slice</source>
        <translation>前のスライスにコピー</translation>
    </message>
    <message>
        <source>Counts a cine&apos;s frame as read although it has no mask, or takes that back</source>
        <translation>マスクのないシネのフレームを読影済みにします。またはそれを取り消します</translation>
    </message>
    <message>
        <source>Fill, smooth, grow, copy, interpolate, import</source>
        <translation>穴埋め、平滑化、拡張、コピー、補間、インポート</translation>
    </message>
    <message>
        <source>Fills what the mask encloses within a slice</source>
        <translation>スライス内でマスクに囲まれた部分を埋めます</translation>
    </message>
    <message>
        <source>Grows by the margin</source>
        <translation>マージン分だけ拡張します</translation>
    </message>
    <message>
        <source>Import a mask</source>
        <translation>マスクをインポート</translation>
    </message>
    <message>
        <source>Import a mask…</source>
        <translation>マスクをインポート…</translation>
    </message>
    <message>
        <source>Interpolate between slices</source>
        <translation>スライス間を補間</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>マージン</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>マスク</translation>
    </message>
    <message>
        <source>Nothing to redo</source>
        <translation>やり直す操作なし</translation>
    </message>
    <message>
        <source>Nothing to undo</source>
        <translation>元に戻す操作なし</translation>
    </message>
    <message>
        <source>Of smoothing, growing and shrinking; at least one pixel</source>
        <translation>平滑化、拡張、収縮の幅です。最小は1ピクセルです</translation>
    </message>
    <message>
        <source>On the whole structure:</source>
        <translation>構造全体:</translation>
    </message>
    <message>
        <source>On this slice:</source>
        <translation>このスライス:</translation>
    </message>
    <message>
        <source>Previews the empty slices between drawn ones, filled; draw on, and it follows</source>
        <translation>描画済みスライス間の空のスライスを埋めてプレビューします。描き足すと追従します</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>やり直し</translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation>やり直し: %1</translation>
    </message>
    <message>
        <source>Removes every other island</source>
        <translation>他の島をすべて削除します</translation>
    </message>
    <message>
        <source>Removes the mask; this can be undone</source>
        <translation>マスクを削除します。元に戻せます</translation>
    </message>
    <message>
        <source>Replace this structure&apos;s mask with one from a file; this can be undone</source>
        <translation>この構造のマスクをファイルのマスクで置き換えます。元に戻せます</translation>
    </message>
    <message>
        <source>Rounds off what is finer than the margin</source>
        <translation>マージンより細かい凹凸を滑らかにします</translation>
    </message>
    <message>
        <source>Shrinks by the margin</source>
        <translation>マージン分だけ収縮します</translation>
    </message>
    <message>
        <source>This frame shows none</source>
        <translation>このフレームは該当なし</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>元に戻す: %1</translation>
    </message>
    <message>
        <source>the mask was not imported, since you left case %1. Import it again.</source>
        <translation>症例 %1 から移動したため、マスクはインポートされませんでした。もう一度インポートしてください。</translation>
    </message>
</context>
<context>
    <name>gynseg::Models</name>
    <message>
        <source> min</source>
        <translation> 分</translation>
    </message>
    <message>
        <source>A case without a mask opens with this model&apos;s suggestion, except in a blinded read.</source>
        <translation>マスクのない症例は、このモデルの提案付きで開きます (盲検読影を除く)。</translation>
    </message>
    <message>
        <source>A copy of the model goes on learning, with the masks that were approved since. It is then set against the old one, which stays.</source>
        <translation>モデルのコピーに、その後承認されたマスクを加えて追加学習します。続いて元のモデルと比較します。元のモデルは残ります。</translation>
    </message>
    <message>
        <source>As one file, for another study</source>
        <translation>別の研究用に1つのファイルにします</translation>
    </message>
    <message>
        <source>Delete a model</source>
        <translation>モデルを削除</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>削除…</translation>
    </message>
    <message>
        <source>Export a model</source>
        <translation>モデルをエクスポート</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>エクスポート…</translation>
    </message>
    <message>
        <source>Fine-tune it on the newly approved masks</source>
        <translation>新たに承認されたマスクでファインチューニングします</translation>
    </message>
    <message>
        <source>For all folds together</source>
        <translation>全フォールドの合計</translation>
    </message>
    <message>
        <source>Import a model</source>
        <translation>モデルをインポート</translation>
    </message>
    <message>
        <source>Imported the model %1.</source>
        <translation>モデル %1 をインポートしました。</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>インポート…</translation>
    </message>
    <message>
        <source>It gets the name of its file</source>
        <translation>ファイル名がモデル名になります</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>Models also help with test cases</source>
        <translation>テスト症例でもモデル支援を使う</translation>
    </message>
    <message>
        <source>Move a model to the bin</source>
        <translation>モデルをごみ箱に移動します</translation>
    </message>
    <message>
        <source>Move to the bin</source>
        <translation>ごみ箱に移動</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>名前を付けて保存…</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>評価</translation>
    </message>
    <message>
        <source>Score a promptable model</source>
        <translation>プロンプト対応モデルを評価</translation>
    </message>
    <message>
        <source>Score a promptable model…</source>
        <translation>プロンプト対応モデルを評価…</translation>
    </message>
    <message>
        <source>Simulated reader</source>
        <translation>模擬読影者</translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation>提案</translation>
    </message>
    <message>
        <source>Suggestions…</source>
        <translation>提案…</translation>
    </message>
    <message>
        <source>The model %1 is in the bin, on the Cohort page.</source>
        <translation>モデル %1 は「コホート」ページのごみ箱にあります。</translation>
    </message>
    <message>
        <source>The model that draws first, for every reader</source>
        <translation>全読影者に最初の輪郭を提案するモデル</translation>
    </message>
    <message>
        <source>The model to start from</source>
        <translation>元にするモデル</translation>
    </message>
    <message>
        <source>Their scores are then marked as assisted</source>
        <translation>そのスコアには「モデル支援あり」と表示されます</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>Update a model</source>
        <translation>モデルを更新</translation>
    </message>
    <message>
        <source>Update the model…</source>
        <translation>モデルを更新…</translation>
    </message>
    <message>
        <source>Update, export and import models</source>
        <translation>モデルの更新、エクスポート、インポート</translation>
    </message>
    <message>
        <source>Which model draws first</source>
        <translation>最初の輪郭を提案するモデル</translation>
    </message>
    <message>
        <source>With a simulated reader, on the test cases</source>
        <translation>テスト症例で、模擬読影者を使います</translation>
    </message>
    <message>
        <source>a third of its steps</source>
        <translation>元のステップ数の 1/3</translation>
    </message>
    <message>
        <source>always the newest</source>
        <translation>常に最新</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
</context>
<context>
    <name>gynseg::Pacs</name>
    <message>
        <source>* matches any text</source>
        <translation>* は任意の文字列に一致します</translation>
    </message>
    <message>
        <source>A host name or IP address</source>
        <translation>ホスト名または IP アドレス</translation>
    </message>
    <message>
        <source>Accession</source>
        <translation>受付番号</translation>
    </message>
    <message>
        <source>Accession number</source>
        <translation>受付番号</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日付</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>説明</translation>
    </message>
    <message>
        <source>Examinations</source>
        <translation>検査</translation>
    </message>
    <message>
        <source>Examinations found: %1. Select those to import.</source>
        <translation>検査が %1 件見つかりました。インポートするものを選択してください。</translation>
    </message>
    <message>
        <source>Import from a PACS</source>
        <translation>PACS からインポート</translation>
    </message>
    <message>
        <source>Its AE title</source>
        <translation>相手の AE タイトル</translation>
    </message>
    <message>
        <source>Its DICOM port</source>
        <translation>相手の DICOM ポート</translation>
    </message>
    <message>
        <source>List the examinations that match (Enter)</source>
        <translation>該当する検査を一覧表示します (Enter)</translation>
    </message>
    <message>
        <source>Modality</source>
        <translation>モダリティ</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>One day, or a range</source>
        <translation>特定の日、または期間</translation>
    </message>
    <message>
        <source>Our AE title</source>
        <translation>自局の AE タイトル</translation>
    </message>
    <message>
        <source>PACS</source>
        <translation>PACS</translation>
    </message>
    <message>
        <source>PACS address</source>
        <translation>PACS アドレス</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>ポート</translation>
    </message>
    <message>
        <source>Problem: %1</source>
        <translation>問題: %1</translation>
    </message>
    <message>
        <source>Record number</source>
        <translation>患者 ID</translation>
    </message>
    <message>
        <source>Retrieve</source>
        <translation>取得</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Search, then select the examinations to import.</source>
        <translation>検索してから、インポートする検査を選択してください。</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>検索中…</translation>
    </message>
    <message>
        <source>Such as MR or US</source>
        <translation>例: MR、US</translation>
    </message>
    <message>
        <source>The PACS has to know it</source>
        <translation>PACS に登録されている必要があります</translation>
    </message>
    <message>
        <source>The called AE title</source>
        <translation>接続先の AE タイトル</translation>
    </message>
</context>
<context>
    <name>gynseg::Pane</name>
    <message>
        <source>%1 masks</source>
        <translation>%1 マスク</translation>
    </message>
    <message>
        <source>%1 reformat</source>
        <translation>%1 再構成</translation>
    </message>
    <message>
        <source>%1: the masks&apos; slices</source>
        <translation>%1: マスクのスライス</translation>
    </message>
    <message>
        <source>%1: this series&apos; own slices</source>
        <translation>%1: このシリーズ本来のスライス</translation>
    </message>
    <message>
        <source>3-D</source>
        <translation>3D</translation>
    </message>
    <message>
        <source>ADC 0 to 3000</source>
        <translation>ADC 0～3000</translation>
    </message>
    <message>
        <source>ADC 400 to 1800</source>
        <translation>ADC 400～1800</translation>
    </message>
    <message>
        <source>Around the mask</source>
        <translation>マスク周辺</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Axial</source>
        <translation>横断</translation>
    </message>
    <message>
        <source>Bright tissue</source>
        <translation>明るい組織</translation>
    </message>
    <message>
        <source>Close this view</source>
        <translation>このビューを閉じる</translation>
    </message>
    <message>
        <source>Coronal</source>
        <translation>冠状断</translation>
    </message>
    <message>
        <source>Dark tissue</source>
        <translation>暗い組織</translation>
    </message>
    <message>
        <source>Fuse with</source>
        <translation>フュージョン</translation>
    </message>
    <message>
        <source>Maximise or restore</source>
        <translation>最大化/元に戻す</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Sagittal</source>
        <translation>矢状断</translation>
    </message>
    <message>
        <source>Sequence</source>
        <translation>シーケンス</translation>
    </message>
    <message>
        <source>The b-value or contrast phase (, and .)</source>
        <translation>b 値または造影時相 (, と .)</translation>
    </message>
    <message>
        <source>The sequence in this view ([ and ])</source>
        <translation>このビューのシーケンス ([ と ])</translation>
    </message>
    <message>
        <source>This slice</source>
        <translation>このスライス</translation>
    </message>
    <message>
        <source>This view&apos;s plane, fusion and window</source>
        <translation>このビューの断面、フュージョン、ウィンドウ</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>ウィンドウ</translation>
    </message>
    <message>
        <source>Window of the colours</source>
        <translation>カラーのウィンドウ</translation>
    </message>
    <message>
        <source>b-value or phase</source>
        <translation>b 値または時相</translation>
    </message>
</context>
<context>
    <name>gynseg::PaneGrid</name>
    <message>
        <source>aligned</source>
        <translation>位置調整済み</translation>
    </message>
    <message>
        <source>b = %1</source>
        <translation>b = %1</translation>
    </message>
    <message>
        <source>covers %1%</source>
        <translation>カバー率 %1%</translation>
    </message>
</context>
<context>
    <name>gynseg::PredictionDialog</name>
    <message>
        <source>Case</source>
        <translation>症例</translation>
    </message>
    <message>
        <source>Cases without ground truth come first</source>
        <translation>正解マスクのない症例が先に並びます</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Close (Esc)</source>
        <translation>閉じる (Esc)</translation>
    </message>
    <message>
        <source>Disagreement of the folds</source>
        <translation>フォールド間の不一致</translation>
    </message>
    <message>
        <source>Drag a box around the tumour, with some room. The mask stays inside it; the dashed line shows what the model saw.</source>
        <translation>腫瘍の周囲を、余裕を持たせてボックスで囲んでください。マスクはその内側に収まります。破線はモデルが見た範囲です。</translation>
    </message>
    <message>
        <source>Frame with its prediction</source>
        <translation>フレームとその予測</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>マスク</translation>
    </message>
    <message>
        <source>No case has the sequences that this model needs.</source>
        <translation>このモデルに必要なシーケンスを持つ症例がありません。</translation>
    </message>
    <message>
        <source>Not predicted yet.</source>
        <translation>まだ予測していません。</translation>
    </message>
    <message>
        <source>Predict the whole frame</source>
        <translation>フレーム全体を予測</translation>
    </message>
    <message>
        <source>Predict this case without a box</source>
        <translation>この症例をボックスなしで予測します</translation>
    </message>
    <message>
        <source>Predict with %1</source>
        <translation>%1 で予測</translation>
    </message>
    <message>
        <source>Predicted: %1.</source>
        <translation>予測結果: %1。</translation>
    </message>
    <message>
        <source>Predicting…</source>
        <translation>予測中…</translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation>予測</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>確率</translation>
    </message>
    <message>
        <source>Save maps</source>
        <translation>マップを保存</translation>
    </message>
    <message>
        <source>Save maps…</source>
        <translation>マップを保存…</translation>
    </message>
    <message>
        <source>Save the maps in a new folder</source>
        <translation>マップを新しいフォルダーに保存</translation>
    </message>
    <message>
        <source>Save the probabilities and the folds&apos; disagreement as NIfTI</source>
        <translation>確率とフォールド間の不一致を NIfTI で保存します</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 を保存しました。</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Slice</source>
        <translation>スライス</translation>
    </message>
    <message>
        <source>The folds disagree on %1% of what any of them calls tumour.</source>
        <translation>いずれかのフォールドが腫瘍とした領域の %1% で、フォールド間の判定が一致しません。</translation>
    </message>
    <message>
        <source>There is no result; the main window says why.</source>
        <translation>結果がありません。理由はメインウィンドウに表示されています。</translation>
    </message>
    <message>
        <source>What is drawn over the image; stronger colour is a higher value</source>
        <translation>画像に重ねて表示する内容です。色が濃いほど高い値です</translation>
    </message>
</context>
<context>
    <name>gynseg::Prompts</name>
    <message>
        <source>Import</source>
        <translation>インポート</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>ラベル</translation>
    </message>
    <message>
        <source>Save as CSV</source>
        <translation>CSV で保存</translation>
    </message>
    <message>
        <source>Save the tables in a new folder</source>
        <translation>表を新しいフォルダーに保存</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 を保存しました。</translation>
    </message>
    <message>
        <source>Saved %1. Notes: %2, such as %3</source>
        <translation>%1 を保存しました。注記: %2 件。例: %3</translation>
    </message>
    <message>
        <source>There are several labels. Select those that make up the tumour.</source>
        <translation>ラベルが複数あります。腫瘍を構成するものを選択してください。</translation>
    </message>
    <message>
        <source>Which labels are tumour?</source>
        <translation>腫瘍のラベルはどれですか？</translation>
    </message>
</context>
<context>
    <name>gynseg::QueueView</name>
    <message>
        <source>Cases to review, with their scores</source>
        <translation>レビュー対象の症例とスコア</translation>
    </message>
    <message>
        <source>Summary of the scores</source>
        <translation>スコアの要約</translation>
    </message>
</context>
<context>
    <name>gynseg::ReadingFlow</name>
    <message>
        <source>&amp;No tumour visible</source>
        <translation>腫瘍を認めない(&amp;N)</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>承認</translation>
    </message>
    <message>
        <source>Approve case %1 as showing no tumour?</source>
        <translation>症例 %1 を腫瘍なしとして承認しますか？</translation>
    </message>
    <message>
        <source>Approve this case as showing no tumour, and go to the next</source>
        <translation>この症例を腫瘍なしとして承認し、次に進みます</translation>
    </message>
    <message>
        <source>Approve your masks, and go to the next case to read</source>
        <translation>マスクを承認し、次の読影症例に進みます</translation>
    </message>
    <message>
        <source>Approve your masks, and stay on this case</source>
        <translation>マスクを承認し、この症例にとどまります</translation>
    </message>
    <message>
        <source>Everyone in the study sees it, so name no patient</source>
        <translation>研究の全員に表示されるため、患者名は書かないでください</translation>
    </message>
    <message>
        <source>Finish and next</source>
        <translation>完了して次へ</translation>
    </message>
    <message>
        <source>First apply the preview (Enter) or cancel it (Esc)</source>
        <translation>先にプレビューを適用 (Enter) またはキャンセル (Esc) してください</translation>
    </message>
    <message>
        <source>Flag and next</source>
        <translation>フラグを付けて次へ</translation>
    </message>
    <message>
        <source>Flag case %1</source>
        <translation>症例 %1 にフラグを付ける</translation>
    </message>
    <message>
        <source>Flag…</source>
        <translation>フラグ…</translation>
    </message>
    <message>
        <source>Its mask is cleared; that can be undone.</source>
        <translation>マスクは消去されます。元に戻せます。</translation>
    </message>
    <message>
        <source>Leave this case until last</source>
        <translation>この症例を最後に回します</translation>
    </message>
    <message>
        <source>No tumour</source>
        <translation>腫瘍なし</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>Put the case back on your worklist</source>
        <translation>症例をワークリストに戻します</translation>
    </message>
    <message>
        <source>Put this case aside with a note</source>
        <translation>メモを付けてこの症例を保留にします</translation>
    </message>
    <message>
        <source>Remove the flag</source>
        <translation>フラグを解除</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>スキップ</translation>
    </message>
    <message>
        <source>Such as: motion on T2. Name no patient.</source>
        <translation>例: T2 に体動あり。患者名は書かないでください。</translation>
    </message>
</context>
<context>
    <name>gynseg::Reads</name>
    <message>
        <source>A second reader, who checks and may change each mask</source>
        <translation>各マスクを確認し、必要なら修正する第2読影者</translation>
    </message>
    <message>
        <source>Also assign and send those that nobody is reading</source>
        <translation>担当者のいない症例も割り当てて送付</translation>
    </message>
    <message>
        <source>Assign</source>
        <translation>割り当て</translation>
    </message>
    <message>
        <source>Assign %L1 cases</source>
        <translation>%L1 症例を割り当て</translation>
    </message>
    <message>
        <source>Blinded</source>
        <translation>盲検</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>フォルダーを選択…</translation>
    </message>
    <message>
        <source>Choose a method</source>
        <translation>方法を選択</translation>
    </message>
    <message>
        <source>Choose the packet&apos;s study.sqlite, or its zip archive</source>
        <translation>パケットの study.sqlite、または zip アーカイブを選択</translation>
    </message>
    <message>
        <source>Confirmed by</source>
        <translation>確認者</translation>
    </message>
    <message>
        <source>Each case</source>
        <translation>各症例</translation>
    </message>
    <message>
        <source>Ground truth</source>
        <translation>正解マスク</translation>
    </message>
    <message>
        <source>Make the packet in a new folder</source>
        <translation>パケットを新しいフォルダーに作成</translation>
    </message>
    <message>
        <source>Merge a packet</source>
        <translation>パケットを統合</translation>
    </message>
    <message>
        <source>Otherwise it holds only the reads that are assigned to this reader</source>
        <translation>オフの場合、この読影者に割り当て済みの読影だけが入ります</translation>
    </message>
    <message>
        <source>Reader</source>
        <translation>読影者</translation>
    </message>
    <message>
        <source>Readers</source>
        <translation>読影者</translation>
    </message>
    <message>
        <source>Readers see no other mask and no prediction until the case is settled</source>
        <translation>症例が確定するまで、読影者には他のマスクも予測も表示されません</translation>
    </message>
    <message>
        <source>Reads taken back: %1.</source>
        <translation>取り消した読影: %1。</translation>
    </message>
    <message>
        <source>Send a packet</source>
        <translation>パケットを送付</translation>
    </message>
    <message>
        <source>Send a packet from %L1 cases</source>
        <translation>%L1 症例からパケットを送付</translation>
    </message>
    <message>
        <source>Settle</source>
        <translation>確定</translation>
    </message>
    <message>
        <source>Settle the reads of %L1 cases</source>
        <translation>%L1 症例の読影を確定</translation>
    </message>
    <message>
        <source>Skipped %1: %2</source>
        <translation>スキップ %1: %2</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>取り消し</translation>
    </message>
    <message>
        <source>Take back the reads of %L1 cases</source>
        <translation>%L1 症例の読影を取り消し</translation>
    </message>
    <message>
        <source>The cases are dealt evenly</source>
        <translation>症例は均等に配分されます</translation>
    </message>
    <message>
        <source>The packet is a small study that names no patient. The reader opens it in gynseg, and sends it back.</source>
        <translation>パケットは患者名を含まない小さな研究です。読影者は gynseg で開き、作業後に返送します。</translation>
    </message>
    <message>
        <source>Their account names, with commas between</source>
        <translation>アカウント名 (カンマ区切り)</translation>
    </message>
    <message>
        <source>To adjudicate a case instead, open it, compare and restore its reads under Versions, and approve your mask.</source>
        <translation>裁定する場合は、症例を開いて「バージョン」で各読影を比較・復元し、自分のマスクを承認してください。</translation>
    </message>
    <message>
        <source>Whom it is for</source>
        <translation>送付先の読影者</translation>
    </message>
    <message>
        <source>Whose masks</source>
        <translation>マスクの作成元</translation>
    </message>
    <message>
        <source>Whose unfinished reads go; what they drew stays</source>
        <translation>未完了の読影を取り消す読影者です。描画内容は残ります</translation>
    </message>
    <message>
        <source>With two reads, the majority is what both have</source>
        <translation>読影が2件の場合、多数決は両者の共通部分になります</translation>
    </message>
    <message>
        <source>all readers</source>
        <translation>全読影者</translation>
    </message>
    <message>
        <source>is read by all of them</source>
        <translation>全員が読影</translation>
    </message>
    <message>
        <source>is read by one of them</source>
        <translation>1名が読影</translation>
    </message>
    <message>
        <source>is read by two of them</source>
        <translation>2名が読影</translation>
    </message>
    <message>
        <source>is read twice by one of them</source>
        <translation>1名が2回読影</translation>
    </message>
    <message>
        <source>nobody</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>one reader&apos;s masks</source>
        <translation>1名の読影者のマスク</translation>
    </message>
    <message>
        <source>the STAPLE estimate</source>
        <translation>STAPLE 推定</translation>
    </message>
    <message>
        <source>the majority of the reads</source>
        <translation>読影の多数決</translation>
    </message>
    <message>
        <source>the one that the case has</source>
        <translation>症例の現在のもの</translation>
    </message>
</context>
<context>
    <name>gynseg::RecipeForm</name>
    <message>
        <source> epochs</source>
        <translation> エポック</translation>
    </message>
    <message>
        <source> pixels</source>
        <translation> ピクセル</translation>
    </message>
    <message>
        <source> slices</source>
        <translation> スライス</translation>
    </message>
    <message>
        <source> steps</source>
        <translation> ステップ</translation>
    </message>
    <message>
        <source>An encoder that has learned from photographs needs fewer cases and less time</source>
        <translation>写真で事前学習したエンコーダーなら、必要な症例数と時間が少なくなります</translation>
    </message>
    <message>
        <source>Any of the recipe&apos;s settings, as KEY=VALUE with spaces between</source>
        <translation>レシピの任意の設定 (KEY=VALUE をスペース区切りで指定)</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>バッチ</translation>
    </message>
    <message>
        <source>Choose a recipe file</source>
        <translation>レシピファイルを選択</translation>
    </message>
    <message>
        <source>Choose timm&apos;s safetensors file</source>
        <translation>timm の safetensors ファイルを選択</translation>
    </message>
    <message>
        <source>Encoder</source>
        <translation>エンコーダー</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>ファイルから…</translation>
    </message>
    <message>
        <source>From scratch</source>
        <translation>事前学習なし</translation>
    </message>
    <message>
        <source>How many slices each step learns from</source>
        <translation>1ステップで学習するスライス数</translation>
    </message>
    <message>
        <source>Image size</source>
        <translation>画像サイズ</translation>
    </message>
    <message>
        <source>ImageNet weights</source>
        <translation>ImageNet の重み</translation>
    </message>
    <message>
        <source>Keep the encoder fixed</source>
        <translation>エンコーダーを固定</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>学習量</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>ネットワーク</translation>
    </message>
    <message>
        <source>Of each fold&apos;s training; an epoch shows the network every slice once</source>
        <translation>各フォールドの学習量です。1エポックで全スライスを1回ずつ学習します</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>その他</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>レシピ</translation>
    </message>
    <message>
        <source>Save all of these settings as a file that you can edit</source>
        <translation>これらの設定をすべて、編集可能なファイルに保存します</translation>
    </message>
    <message>
        <source>Save as a recipe file</source>
        <translation>レシピファイルとして保存</translation>
    </message>
    <message>
        <source>Save as a recipe file…</source>
        <translation>レシピファイルとして保存…</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 を保存しました。</translation>
    </message>
    <message>
        <source>The kind of network</source>
        <translation>ネットワークの種類</translation>
    </message>
    <message>
        <source>The protocol that fills in the settings below</source>
        <translation>以下の設定の元になるプロトコル</translation>
    </message>
    <message>
        <source>The side of what the network sees; half the size takes a quarter of the time</source>
        <translation>ネットワークに入力する画像の一辺です。半分にすると時間は 1/4 になります</translation>
    </message>
    <message>
        <source>Train the decoder alone</source>
        <translation>デコーダーだけを学習します</translation>
    </message>
    <message>
        <source>Weights from a file…</source>
        <translation>ファイルの重み…</translation>
    </message>
    <message>
        <source>such as learningRate=0.001</source>
        <translation>例: learningRate=0.001</translation>
    </message>
</context>
<context>
    <name>gynseg::Report</name>
    <message>
        <source>At the top of the report</source>
        <translation>レポートの冒頭に表示されます</translation>
    </message>
    <message>
        <source>Each gets a section</source>
        <translation>それぞれに節が設けられます</translation>
    </message>
    <message>
        <source>Experiments</source>
        <translation>実験</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>Only these fields</source>
        <translation>項目を限定</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>レポート</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>名前を付けて保存…</translation>
    </message>
    <message>
        <source>Save the report</source>
        <translation>レポートを保存</translation>
    </message>
    <message>
        <source>Those of one modality are compared</source>
        <translation>同じモダリティのものが比較されます</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>タイトル</translation>
    </message>
    <message>
        <source>Tumour segmentation study</source>
        <translation>腫瘍セグメンテーション研究</translation>
    </message>
    <message>
        <source>With none ticked, it describes all that suit</source>
        <translation>何も選択しなければ、適した項目をすべて記載します</translation>
    </message>
</context>
<context>
    <name>gynseg::ResultPanel</name>
    <message>
        <source>Save as CSV…</source>
        <translation>CSV で保存…</translation>
    </message>
    <message>
        <source>Save chart</source>
        <translation>グラフを保存</translation>
    </message>
    <message>
        <source>Save chart…</source>
        <translation>グラフを保存…</translation>
    </message>
    <message>
        <source>Save the chart as SVG, PDF or PNG</source>
        <translation>グラフを SVG、PDF、PNG で保存します</translation>
    </message>
    <message>
        <source>Save the tables in a new folder</source>
        <translation>表を新しいフォルダーに保存</translation>
    </message>
</context>
<context>
    <name>gynseg::ReviewChoiceBar</name>
    <message>
        <source>Another model, whose predictions of whole frames are shown too</source>
        <translation>フレーム全体の予測を併せて表示する別のモデル</translation>
    </message>
    <message>
        <source>Cases and box</source>
        <translation>症例とボックス</translation>
    </message>
    <message>
        <source>Cases without ground truth</source>
        <translation>正解マスクのない症例</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>Second model</source>
        <translation>第2モデル</translation>
    </message>
    <message>
        <source>Test cases, %1</source>
        <translation>テスト症例、%1</translation>
    </message>
    <message>
        <source>The model whose predictions are shown</source>
        <translation>予測を表示するモデル</translation>
    </message>
    <message>
        <source>Validation cases, %1</source>
        <translation>検証症例、%1</translation>
    </message>
    <message>
        <source>Which cases are reviewed, and what the model sees of them</source>
        <translation>レビューする症例と、モデルに入力する範囲</translation>
    </message>
    <message>
        <source>alone</source>
        <translation>単独</translation>
    </message>
    <message>
        <source>beside %1</source>
        <translation>%1 と並べる</translation>
    </message>
</context>
<context>
    <name>gynseg::ReviewPage</name>
    <message>
        <source>Evaluation</source>
        <translation>評価</translation>
    </message>
    <message>
        <source>Every model that can predict the same test cases, with paired tests.</source>
        <translation>同じテスト症例を予測できる全モデルと、対応のある検定の結果です。</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>ギャラリー</translation>
    </message>
    <message>
        <source>Measure this model again</source>
        <translation>このモデルを再計測します</translation>
    </message>
    <message>
        <source>Measurements are cut into thirds. Click a point to review its case.</source>
        <translation>計測値は三分位で区分されます。点をクリックすると、その症例をレビューできます。</translation>
    </message>
    <message>
        <source>Measuring %1…</source>
        <translation>%1 を計測中…</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>注: %1</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>並び順</translation>
    </message>
    <message>
        <source>Predict a case…</source>
        <translation>症例を予測…</translation>
    </message>
    <message>
        <source>Predict any case, and see its probabilities and the folds&apos; disagreement</source>
        <translation>任意の症例を予測し、確率とフォールド間の不一致を表示します</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>キュー</translation>
    </message>
    <message>
        <source>Report…</source>
        <translation>レポート…</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>CSV で保存…</translation>
    </message>
    <message>
        <source>Save the scores for a spreadsheet or statistics program</source>
        <translation>スコアを表計算・統計ソフト用に保存します</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>根拠データ</translation>
    </message>
    <message>
        <source>Subgroups</source>
        <translation>サブグループ</translation>
    </message>
    <message>
        <source>Subgroups by</source>
        <translation>サブグループの基準</translation>
    </message>
    <message>
        <source>The order of the queue and the gallery</source>
        <translation>キューとギャラリーの並び順</translation>
    </message>
    <message>
        <source>The paper&apos;s tables, charts and methods, as PDF or HTML</source>
        <translation>論文用の表、グラフ、方法を PDF または HTML で出力します</translation>
    </message>
    <message>
        <source>The same seed gives the same order, so its first cases are a random sample</source>
        <translation>シードが同じなら順序も同じになり、先頭の症例は無作為標本になります</translation>
    </message>
    <message>
        <source>The tumour&apos;s size, or a clinical field</source>
        <translation>腫瘍の大きさ、または臨床項目</translation>
    </message>
    <message>
        <source>There is no case to review here. Choose other cases above.</source>
        <translation>レビューする症例がありません。上で別の症例を選択してください。</translation>
    </message>
    <message>
        <source>There is no model yet. Train one on the Train page.</source>
        <translation>モデルがまだありません。「学習」ページで学習してください。</translation>
    </message>
    <message>
        <source>There is no result. Resolve the problem below, if there is one, and try again.</source>
        <translation>結果がありません。下に問題が表示されていれば解決してから、再試行してください。</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再試行</translation>
    </message>
    <message>
        <source>What this model&apos;s numbers rest on. Double-click a result to list its mask versions.</source>
        <translation>このモデルの数値の根拠です。結果をダブルクリックすると、マスクのバージョンを一覧表示します。</translation>
    </message>
    <message>
        <source>in random order</source>
        <translation>ランダム順</translation>
    </message>
    <message>
        <source>most uncertain first</source>
        <translation>不確実性の高い順</translation>
    </message>
    <message>
        <source>seed </source>
        <translation>シード </translation>
    </message>
    <message>
        <source>worst Dice first</source>
        <translation>Dice の低い順</translation>
    </message>
</context>
<context>
    <name>gynseg::Scores</name>
    <message>
        <source>%1 (assisted)</source>
        <translation>%1 (モデル支援あり)</translation>
    </message>
    <message>
        <source>%1 with the box from ground truth, %2 on the whole frame</source>
        <translation>正解由来ボックスで %1、フレーム全体で %2</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95% 信頼区間</translation>
    </message>
    <message>
        <source>All cases</source>
        <translation>全症例</translation>
    </message>
    <message>
        <source>Box from ground truth</source>
        <translation>正解由来ボックス</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>症例</translation>
    </message>
    <message>
        <source>Dice %1</source>
        <translation>Dice %1</translation>
    </message>
    <message>
        <source>Dice, unassisted</source>
        <translation>Dice (支援なし)</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中央値</translation>
    </message>
    <message>
        <source>Pooled Jaccard</source>
        <translation>プール Jaccard</translation>
    </message>
    <message>
        <source>SD</source>
        <translation>SD</translation>
    </message>
    <message>
        <source>Uncertainty</source>
        <translation>不確実性</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>単位</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Whole frame</source>
        <translation>フレーム全体</translation>
    </message>
    <message>
        <source>n</source>
        <translation>n</translation>
    </message>
    <message>
        <source>no ground truth</source>
        <translation>正解マスクなし</translation>
    </message>
</context>
<context>
    <name>gynseg::SettingsDialog</name>
    <message>
        <source>A paper&apos;s settings, or a PyRadiomics parameter file</source>
        <translation>論文の設定、または PyRadiomics のパラメーターファイル</translation>
    </message>
    <message>
        <source>A parameter file…</source>
        <translation>パラメーターファイル…</translation>
    </message>
    <message>
        <source>Choose a parameter file</source>
        <translation>パラメーターファイルを選択</translation>
    </message>
    <message>
        <source>Each paper&apos;s, for its kind of image</source>
        <translation>画像の種類に応じた各論文の設定</translation>
    </message>
    <message>
        <source>Feature settings</source>
        <translation>特徴量の設定</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>パラメーター</translation>
    </message>
    <message>
        <source>Stacks follow endometrial-mr, and frames cervical-us. To change that, choose a start above.</source>
        <translation>スタックは endometrial-mr、フレームは cervical-us に従います。変更するには、上で元にする設定を選択してください。</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>元にする設定</translation>
    </message>
    <message>
        <source>The study&apos;s own</source>
        <translation>この研究の設定</translation>
    </message>
    <message>
        <source>Use for this study</source>
        <translation>この研究で使用</translation>
    </message>
</context>
<context>
    <name>gynseg::ShortcutSheet</name>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Close (Esc)</source>
        <translation>閉じる (Esc)</translation>
    </message>
    <message>
        <source>Give every action its key of this set</source>
        <translation>全アクションのキーをこのセットに戻します</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>キー設定</translation>
    </message>
    <message>
        <source>Reset to</source>
        <translation>リセット先</translation>
    </message>
    <message>
        <source>Select an action to change its keys.</source>
        <translation>キーを変更するアクションを選択してください。</translation>
    </message>
    <message>
        <source>Select an action, click here and press its new key</source>
        <translation>アクションを選択し、ここをクリックして新しいキーを押します</translation>
    </message>
    <message>
        <source>Taken from: %1</source>
        <translation>割り当て解除: %1</translation>
    </message>
    <message>
        <source>Wheel: slice.   Right-drag or Ctrl+wheel: zoom.   Middle-drag or Shift+drag: pan.   Shift+move: crosshair.   Double click: maximise.   Ctrl+drag: erase.</source>
        <translation>ホイール: スライス。   右ドラッグか Ctrl+ホイール: ズーム。   中ドラッグか Shift+ドラッグ: パン。   Shift+移動: 十字線。   ダブルクリック: 最大化。   Ctrl+ドラッグ: 消去。</translation>
    </message>
</context>
<context>
    <name>gynseg::SliceBar</name>
    <message>
        <source> frames/s</source>
        <translation> フレーム/秒</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>再生/一時停止</translation>
    </message>
    <message>
        <source>Play or pause the cine</source>
        <translation>シネを再生または一時停止します</translation>
    </message>
    <message>
        <source>Playback rate</source>
        <translation>再生速度</translation>
    </message>
    <message>
        <source>Slice</source>
        <translation>スライス</translation>
    </message>
    <message>
        <source>Slice (wheel or arrow keys). Tall ticks mark slices with a mask, short ones frames confirmed empty</source>
        <translation>スライス (ホイールまたは矢印キー)。長い目盛りはマスクのあるスライス、短い目盛りは該当なしと確認したフレームです</translation>
    </message>
</context>
<context>
    <name>gynseg::SliceView</name>
    <message>
        <source>%1 image</source>
        <translation>%1 画像</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>読み込み中…</translation>
    </message>
    <message>
        <source>W %1  L %2</source>
        <translation>W %1  L %2</translation>
    </message>
</context>
<context>
    <name>gynseg::SplitDialog</name>
    <message>
        <source>A clinical field whose values are spread evenly over the sets</source>
        <translation>値を各セットに均等に配分する臨床項目</translation>
    </message>
    <message>
        <source>All cases of a patient go to one set, and stay there. Patients who have a set keep it.</source>
        <translation>同じ患者の症例はすべて同じセットに入り、以後変わりません。セットが決まっている患者はそのままです。</translation>
    </message>
    <message>
        <source>Draw an earlier split again</source>
        <translation>既存の分割をやり直す</translation>
    </message>
    <message>
        <source>Folds</source>
        <translation>フォールド数</translation>
    </message>
    <message>
        <source>Of cross-validation within the training patients</source>
        <translation>学習用患者内での交差検証の分割数</translation>
    </message>
    <message>
        <source>Patients kept out of all training, for the final scores</source>
        <translation>最終評価のため、学習に一切使わない患者</translation>
    </message>
    <message>
        <source>Patients that a single-fold model is checked against</source>
        <translation>単一フォールドのモデルの検証に使う患者</translation>
    </message>
    <message>
        <source>Possible only before any training</source>
        <translation>学習を行う前にのみ可能です</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>分割</translation>
    </message>
    <message>
        <source>Split by patient</source>
        <translation>患者単位で分割</translation>
    </message>
    <message>
        <source>Stratify by</source>
        <translation>層別化</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>テスト</translation>
    </message>
    <message>
        <source>The same seed gives the same split</source>
        <translation>シードが同じなら分割も同じになります</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>検証</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>なし</translation>
    </message>
</context>
<context>
    <name>gynseg::StructureBox</name>
    <message>
        <source>Add a structure</source>
        <translation>構造を追加</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>追加…</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Rename the structure, in every case</source>
        <translation>全症例で構造の名前を変更</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>名前を変更…</translation>
    </message>
    <message>
        <source>Structure</source>
        <translation>構造</translation>
    </message>
    <message>
        <source>Such as uterus or node; the list has the study&apos;s own</source>
        <translation>例: 子宮、リンパ節。一覧はこの研究の既存の構造です</translation>
    </message>
    <message>
        <source>The structure that you draw (T). Models learn the tumour</source>
        <translation>描画する構造 (T)。モデルが学習するのは腫瘍です</translation>
    </message>
    <message>
        <source>tumour</source>
        <translation>腫瘍</translation>
    </message>
</context>
<context>
    <name>gynseg::StudySession</name>
    <message>
        <source>no snapshot was taken: %1</source>
        <translation>スナップショットは作成されませんでした: %1</translation>
    </message>
</context>
<context>
    <name>gynseg::SuggestionBar</name>
    <message>
        <source>%1 finds no tumour in this case.</source>
        <translation>%1 はこの症例で腫瘍を検出しませんでした。</translation>
    </message>
    <message>
        <source>%1 suggests the dashed outline.</source>
        <translation>破線の輪郭は %1 の提案です。</translation>
    </message>
    <message>
        <source>Draw this case without the suggestion</source>
        <translation>提案を使わずにこの症例を描画します</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>非表示</translation>
    </message>
    <message>
        <source>Make the suggestion your mask; that can be undone</source>
        <translation>提案を自分のマスクにします。元に戻せます</translation>
    </message>
    <message>
        <source>Start from it</source>
        <translation>提案から開始</translation>
    </message>
</context>
<context>
    <name>gynseg::SurfaceView</name>
    <message>
        <source>Drag to turn; right-drag or wheel to zoom</source>
        <translation>ドラッグで回転、右ドラッグかホイールでズーム</translation>
    </message>
    <message>
        <source>Draw a mask to see it in 3-D.</source>
        <translation>マスクを描くと 3D で表示されます。</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>読み込み中…</translation>
    </message>
    <message>
        <source>The 3-D view needs OpenGL 3.2, which does not work on this display. Everything else does without it.</source>
        <translation>3D ビューには OpenGL 3.2 が必要ですが、このディスプレイでは動作しません。他の機能には影響しません。</translation>
    </message>
    <message>
        <source>The masks in 3-D</source>
        <translation>マスクの 3D 表示</translation>
    </message>
</context>
<context>
    <name>gynseg::TablesView</name>
    <message>
        <source>None.</source>
        <translation>なし。</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>注: %1</translation>
    </message>
</context>
<context>
    <name>gynseg::Text</name>
    <message>
        <source> mL</source>
        <translation> mL</translation>
    </message>
    <message>
        <source> mm²</source>
        <translation> mm²</translation>
    </message>
    <message>
        <source> pixels</source>
        <translation> ピクセル</translation>
    </message>
    <message>
        <source>%1 &apos;%2&apos; (it has %3)</source>
        <translation>%1 &apos;%2&apos; (対応する値: %3)</translation>
    </message>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation>%1 (%2～%3)</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 (assisted)</source>
        <translation>%1 (モデル支援あり)</translation>
    </message>
    <message>
        <source>%1 (box from ground truth, one corner)</source>
        <translation>%1 (正解由来ボックス、一方の隅)</translation>
    </message>
    <message>
        <source>%1 (box from ground truth, other corner)</source>
        <translation>%1 (正解由来ボックス、他方の隅)</translation>
    </message>
    <message>
        <source>%1 (continued)</source>
        <translation>%1 (続き)</translation>
    </message>
    <message>
        <source>%1 (stale)</source>
        <translation>%1 (要再計算)</translation>
    </message>
    <message>
        <source>%1 GB</source>
        <translation>%1 GB</translation>
    </message>
    <message>
        <source>%1 With the box from ground truth: %2. Whole frame against ground truth: %3.</source>
        <translation>%1 正解由来ボックス使用時: %2。フレーム全体と正解マスクの比較: %3。</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 対 %2</translation>
    </message>
    <message>
        <source>%1 cases, %2 patients</source>
        <translation>%1 症例、患者 %2 名</translation>
    </message>
    <message>
        <source>%1 cohort</source>
        <translation>%1 コホート</translation>
    </message>
    <message>
        <source>%1 does not hold lines of the form &apos;name: value&apos;. Correct it.</source>
        <translation>%1 の内容が &apos;name: value&apos; 形式の行ではありません。修正してください。</translation>
    </message>
    <message>
        <source>%1 for %L2 steps on %3.</source>
        <translation>%3 で %L2 ステップ: %1。</translation>
    </message>
    <message>
        <source>%1 for one image type</source>
        <translation>画像タイプ別の %1</translation>
    </message>
    <message>
        <source>%1 has a blinded read of case %2, and sees no other mask of it. Settle its reads first.</source>
        <translation>%1 は症例 %2 を盲検読影中のため、他のマスクを参照できません。先に読影を確定してください。</translation>
    </message>
    <message>
        <source>%1 has no mask of case %2 to approve. Draw or import one first.</source>
        <translation>%1 には、症例 %2 で承認するマスクがありません。先に描画またはインポートしてください。</translation>
    </message>
    <message>
        <source>%1 has not finished case %2. Confirm it afterwards.</source>
        <translation>%1 は症例 %2 を完了していません。完了後に確認してください。</translation>
    </message>
    <message>
        <source>%1 has not finished it. Wait, or take the read back.</source>
        <translation>%1 が完了していません。完了を待つか、読影を取り消してください。</translation>
    </message>
    <message>
        <source>%1 has nothing to read among these cases. Assign some first.</source>
        <translation>これらの症例に %1 が読影するものはありません。先に割り当ててください。</translation>
    </message>
    <message>
        <source>%1 is left out (%2). %3</source>
        <translation>%1 は除外されています (%2)。%3</translation>
    </message>
    <message>
        <source>%1 minus %2</source>
        <translation>%1 − %2</translation>
    </message>
    <message>
        <source>%1 of each feature</source>
        <translation>各特徴量の %1</translation>
    </message>
    <message>
        <source>%1 of features on %2, %3, over %4 cases of %5 patients; sizes in %6.</source>
        <translation>%2 における特徴量の %1 (%3)。患者 %5 名の %4 症例が対象、大きさの単位は %6。</translation>
    </message>
    <message>
        <source>%1 of the shape features</source>
        <translation>形状特徴量の %1</translation>
    </message>
    <message>
        <source>%1 patients were assigned to their sets at random (seed %2), stratified by %3.</source>
        <translation>患者 %1 名を、%3 で層別化して各セットに無作為に割り付けた (シード %2)。</translation>
    </message>
    <message>
        <source>%1 patients were assigned to their sets at random (seed %2).</source>
        <translation>患者 %1 名を各セットに無作為に割り付けた (シード %2)。</translation>
    </message>
    <message>
        <source>%1 radiomics features of the %2 were measured in the ground truth and in the prediction, and compared by %3 and Pearson&apos;s r.</source>
        <translation>%2 のラジオミクス特徴量 %1 個を正解マスクと予測の双方で計測し、%3 と Pearson の r で比較した。</translation>
    </message>
    <message>
        <source>%1 test cases come from %2 patients, so intervals resample patients and tests compare patients&apos; means. The figures in brackets treat images as independent.</source>
        <translation>テスト症例 %1 例は患者 %2 名に由来するため、信頼区間は患者単位の再標本化で求め、検定では患者ごとの平均を比較しています。括弧内は各画像を独立とみなした値です。</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1～%2</translation>
    </message>
    <message>
        <source>%1 with 95% interval</source>
        <translation>%1 と 95% 信頼区間</translation>
    </message>
    <message>
        <source>%1 with the box from ground truth</source>
        <translation>%1 (正解由来ボックス使用)</translation>
    </message>
    <message>
        <source>%1% of mask &apos;%2&apos; lies outside %3. Check that it was drawn on this series.</source>
        <translation>マスク &apos;%2&apos; の %1% が %3 の外にあります。このシリーズ上で描かれたものか確認してください。</translation>
    </message>
    <message>
        <source>%1, %2 h %3 min left</source>
        <translation>%1、残り %2 時間 %3 分</translation>
    </message>
    <message>
        <source>%1, %2 min %3 s left</source>
        <translation>%1、残り %2 分 %3 秒</translation>
    </message>
    <message>
        <source>%1, %2 s left</source>
        <translation>%1、残り %2 秒</translation>
    </message>
    <message>
        <source>%1, grown, shrunk and shifted by %2</source>
        <translation>%1 (%2 の拡張・収縮・移動)</translation>
    </message>
    <message>
        <source>%1, true box</source>
        <translation>%1、正解ボックス</translation>
    </message>
    <message>
        <source>%1, with %2 filters</source>
        <translation>%1、フィルター数 %2</translation>
    </message>
    <message>
        <source>%1, with %2 filters in the first block</source>
        <translation>%1、最初のブロックのフィルター数 %2</translation>
    </message>
    <message>
        <source>%1, with a %2 encoder from ImageNet</source>
        <translation>%1、ImageNet で事前学習した %2 エンコーダー</translation>
    </message>
    <message>
        <source>%1, with a %2 encoder from scratch</source>
        <translation>%1、事前学習なしの %2 エンコーダー</translation>
    </message>
    <message>
        <source>%1, with a frozen %2 encoder from ImageNet</source>
        <translation>%1、ImageNet で事前学習し固定した %2 エンコーダー</translation>
    </message>
    <message>
        <source>%1: Dice %2</source>
        <translation>%1: Dice %2</translation>
    </message>
    <message>
        <source>%1: methods</source>
        <translation>%1: 方法</translation>
    </message>
    <message>
        <source>%1: radiomics agreement</source>
        <translation>%1: ラジオミクスの一致度</translation>
    </message>
    <message>
        <source>%1: sources</source>
        <translation>%1: 根拠データ</translation>
    </message>
    <message>
        <source>%1: test cases</source>
        <translation>%1: テスト症例</translation>
    </message>
    <message>
        <source>%1: training</source>
        <translation>%1: 学習</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be copied: %2 Use an earlier backup.</source>
        <translation>&apos;%1&apos; をコピーできません: %2 より古いバックアップを使用してください。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot go to sbatch. Give NAME=VALUE, with one of %2.</source>
        <translation>&apos;%1&apos; は sbatch に渡せません。%2 のいずれかを NAME=VALUE の形式で指定してください。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not hold timm&apos;s %2 (they differ at %3). Give those weights, or change the recipe&apos;s &apos;encoder&apos;.</source>
        <translation>&apos;%1&apos; は timm の %2 ではありません (%3 が異なります)。該当する重みを指定するか、レシピの &apos;encoder&apos; を変更してください。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not overlap the case&apos;s %2. Check that both are from one examination.</source>
        <translation>&apos;%1&apos; は症例の %2 と重なりません。両方が同じ検査のものか確認してください。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; exists already. Choose another folder, or overwrite it.</source>
        <translation>&apos;%1&apos; は既に存在します。別のフォルダーを選ぶか、上書きしてください。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; exists already. Choose another name, or overwrite it.</source>
        <translation>&apos;%1&apos; は既に存在します。別の名前を選ぶか、上書きしてください。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no rows under the headings Image and Mask. Add them, or give an image and its mask.</source>
        <translation>&apos;%1&apos; には見出し Image と Mask の下に行がありません。行を追加するか、画像とそのマスクを指定してください。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has not read it. Choose one of its readers.</source>
        <translation>&apos;%1&apos; はこの症例を読影していません。担当した読影者を選択してください。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds %2 readable DICOM series. Give the path of one.</source>
        <translation>&apos;%1&apos; には読み込み可能な DICOM シリーズが %2 個あります。1つのシリーズのパスを指定してください。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds &apos;%2&apos;, which is no b-value. List one number for each volume.</source>
        <translation>&apos;%1&apos; に含まれる &apos;%2&apos; は b 値ではありません。ボリュームごとに数値を1つ記載してください。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds a study. Choose a new folder, or overwrite it.</source>
        <translation>&apos;%1&apos; には研究があります。新しいフォルダーを選ぶか、上書きしてください。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds maps of case %2 already. Choose another folder, or overwrite them.</source>
        <translation>&apos;%1&apos; には既に症例 %2 のマップがあります。別のフォルダーを選ぶか、上書きしてください。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds other files and no study. Choose a new or empty folder.</source>
        <translation>&apos;%1&apos; には研究がなく、他のファイルがあります。新しいフォルダーか空のフォルダーを選択してください。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds several volumes. Give one volume for the sequence %2.</source>
        <translation>&apos;%1&apos; には複数のボリュームがあります。シーケンス %2 にはボリュームを1つ指定してください。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is %2 but the case&apos;s %3 is %4. Give pictures of one size.</source>
        <translation>&apos;%1&apos; は %2 ですが、症例の %3 は %4 です。同じサイズの画像を指定してください。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is &apos;%2&apos;. Give a list of features, or nothing for all.</source>
        <translation>&apos;%1&apos; が &apos;%2&apos; になっています。特徴量のリストを指定するか、すべて使う場合は空にしてください。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is &apos;%2&apos;. Give a list, such as [1, 2].</source>
        <translation>&apos;%1&apos; が &apos;%2&apos; になっています。[1, 2] のようなリストを指定してください。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is &apos;%2&apos;. Give a number from %3 to %4.</source>
        <translation>&apos;%1&apos; が &apos;%2&apos; になっています。%3～%4 の数値を指定してください。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is &apos;%2&apos;. Give a whole number from %3 to %4.</source>
        <translation>&apos;%1&apos; が &apos;%2&apos; になっています。%3～%4 の整数を指定してください。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is &apos;%2&apos;. Give true or false.</source>
        <translation>&apos;%1&apos; が &apos;%2&apos; になっています。true または false を指定してください。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a study. Export to another folder.</source>
        <translation>&apos;%1&apos; は研究です。別のフォルダーにエクスポートしてください。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is both a model and a reader. Write model:%1 or reader:%1.</source>
        <translation>&apos;%1&apos; はモデルと読影者の両方に該当します。model:%1 または reader:%1 と記述してください。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is damaged. Restore it from a backup.</source>
        <translation>&apos;%1&apos; は破損しています。バックアップから復元してください。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is in use. Choose a new folder, or overwrite it if it holds only an earlier demo.</source>
        <translation>&apos;%1&apos; は使用されています。新しいフォルダーを選ぶか、以前のデモしかなければ上書きしてください。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is in use. Choose a new or empty folder.</source>
        <translation>&apos;%1&apos; は使用されています。新しいフォルダーか空のフォルダーを選択してください。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is missing or damaged. Run &apos;gynseg verify&apos; on the study.</source>
        <translation>&apos;%1&apos; が見つからないか破損しています。研究に対して &apos;gynseg verify&apos; を実行してください。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is missing, so returning patients cannot be recognised. Put it back before importing.</source>
        <translation>&apos;%1&apos; がないため、登録済みの患者を識別できません。インポートの前に元に戻してください。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no backup or snapshot. Check the path.</source>
        <translation>&apos;%1&apos; はバックアップでもスナップショットでもありません。パスを確認してください。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no number to compare with. Write it like age&gt;60.</source>
        <translation>&apos;%1&apos; は比較できる数値ではありません。age&gt;60 のように記述してください。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no packet. Give the folder that the reader worked in.</source>
        <translation>&apos;%1&apos; はパケットではありません。読影者が作業したフォルダーを指定してください。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no place. Give X,Y for a click and X,Y,W,H for a box, in pixels.</source>
        <translation>&apos;%1&apos; は位置の指定ではありません。クリックは X,Y、ボックスは X,Y,W,H をピクセル単位で指定してください。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no seed. Give whole numbers from 0 up.</source>
        <translation>&apos;%1&apos; はシードとして無効です。0 以上の整数を指定してください。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a study. Check the path, or import images to make one.</source>
        <translation>&apos;%1&apos; は研究ではありません。パスを確認するか、画像をインポートして研究を作成してください。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a whole safetensors file. Get timm&apos;s model.safetensors again.</source>
        <translation>&apos;%1&apos; は完全な safetensors ファイルではありません。timm の model.safetensors を再取得してください。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not empty. Choose a new folder, or overwrite it.</source>
        <translation>&apos;%1&apos; は空ではありません。新しいフォルダーを選ぶか、上書きしてください。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is of another study. Restore it into a new folder.</source>
        <translation>&apos;%1&apos; は別の研究のものです。新しいフォルダーに復元してください。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is the study itself. Give a backup or a snapshot.</source>
        <translation>&apos;%1&apos; は研究そのものです。バックアップかスナップショットを指定してください。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is there twice. Remove one.</source>
        <translation>&apos;%1&apos; が重複しています。一方を削除してください。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is too long for a list of b-values. Correct it.</source>
        <translation>&apos;%1&apos; は b 値のリストとしては長すぎます。修正してください。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is varied twice. Give all its values together.</source>
        <translation>&apos;%1&apos; が変化させる設定として2回指定されています。値はまとめて指定してください。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; leaves nothing to compare. Give two or more values, such as batch=11,22.</source>
        <translation>&apos;%1&apos; では比較できません。batch=11,22 のように値を2つ以上指定してください。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; names no group. Write it like G1=low.</source>
        <translation>&apos;%1&apos; にはグループ名がありません。G1=low のように記述してください。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; on line %2 could have decimals or thousands. Write &apos;%3&apos; without thousands separators, or save the table as xlsx.</source>
        <translation>%2 行目の &apos;%1&apos; は、小数点か桁区切りか判別できません。&apos;%3&apos; を桁区切りなしで記述するか、表を xlsx で保存してください。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; was made by a newer gynseg. Upgrade to open it.</source>
        <translation>&apos;%1&apos; は新しいバージョンの gynseg で作成されています。開くにはアップグレードしてください。</translation>
    </message>
    <message>
        <source>&apos;gynseg results&apos; leads from each result to its recipe, split and mask versions</source>
        <translation>&apos;gynseg results&apos; で、各結果のレシピ、分割、マスクのバージョンをたどれます</translation>
    </message>
    <message>
        <source>&apos;prompts&apos; needs &apos;box&apos;, no &apos;neighbours&apos; and no ResNet encoder. Start from the recipe promptable.</source>
        <translation>&apos;prompts&apos; には &apos;box&apos; が必要で、&apos;neighbours&apos; と ResNet エンコーダーは使えません。レシピ promptable を元にしてください。</translation>
    </message>
    <message>
        <source>&apos;resegmentRange&apos; takes one or two numbers, and &apos;resampledPixelSpacing&apos; two or three. Correct it.</source>
        <translation>&apos;resegmentRange&apos; には1～2個、&apos;resampledPixelSpacing&apos; には2～3個の数値を指定します。修正してください。</translation>
    </message>
    <message>
        <source>(removed)</source>
        <translation>(削除済み)</translation>
    </message>
    <message>
        <source>+1.96 SD: %1</source>
        <translation>+1.96 SD: %1</translation>
    </message>
    <message>
        <source>-1.96 SD: %1</source>
        <translation>-1.96 SD: %1</translation>
    </message>
    <message>
        <source>95th percentile</source>
        <translation>95 パーセンタイル</translation>
    </message>
    <message>
        <source>A ResNet34 U-Net that starts from ImageNet weights, with the augmentation of auto. Give it 20 minutes or more without a GPU.</source>
        <translation>ImageNet の重みから始める ResNet34 U-Net で、データ拡張は auto と同じです。GPU がない場合は20分以上を見込んでください。</translation>
    </message>
    <message>
        <source>A light residual U-Net with strong augmentation, sized for your images, device and time. It needs no GPU.</source>
        <translation>強いデータ拡張を使う軽量な残差 U-Net で、画像、デバイス、時間に合わせて規模を調整します。GPU は不要です。</translation>
    </message>
    <message>
        <source>A simulated reader with model %1</source>
        <translation>モデル %1 を使う模擬読影者</translation>
    </message>
    <message>
        <source>A voxel was called tumour above a probability of 0.5.</source>
        <translation>確率が 0.5 を超えるボクセルを腫瘍と判定した。</translation>
    </message>
    <message>
        <source>A voxel was called tumour where most folds said so.</source>
        <translation>過半数のフォールドが腫瘍としたボクセルを腫瘍と判定した。</translation>
    </message>
    <message>
        <source>A voxel was called tumour where the folds&apos; mean probability exceeded 0.5.</source>
        <translation>フォールドの平均確率が 0.5 を超えるボクセルを腫瘍と判定した。</translation>
    </message>
    <message>
        <source>ANOVA</source>
        <translation>ANOVA</translation>
    </message>
    <message>
        <source>ASSD</source>
        <translation>ASSD</translation>
    </message>
    <message>
        <source>ASSD (%1)</source>
        <translation>ASSD (%1)</translation>
    </message>
    <message>
        <source>About %1 days</source>
        <translation>約 %1 日</translation>
    </message>
    <message>
        <source>About %1 hours</source>
        <translation>約 %1 時間</translation>
    </message>
    <message>
        <source>About %1 minutes</source>
        <translation>約 %1 分</translation>
    </message>
    <message>
        <source>Active seconds</source>
        <translation>実作業秒数</translation>
    </message>
    <message>
        <source>Adam (rate %1)</source>
        <translation>Adam (学習率 %1)</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>比較対象</translation>
    </message>
    <message>
        <source>Agreement of blinded reads, mean (95% interval)</source>
        <translation>盲検読影の一致度、平均 (95% 信頼区間)</translation>
    </message>
    <message>
        <source>All</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>All cases of a patient were in one set.</source>
        <translation>同一患者の症例はすべて同じセットに含めた。</translation>
    </message>
    <message>
        <source>All of this is synthetic, and says nothing about real patients.</source>
        <translation>これらはすべて合成データであり、実際の患者について何も示すものではない。</translation>
    </message>
    <message>
        <source>All tests are two-sided. The software was gynseg %1.</source>
        <translation>検定はすべて両側検定とした。ソフトウェアには gynseg %1 を用いた。</translation>
    </message>
    <message>
        <source>As scanned.</source>
        <translation>撮像時の位置です。</translation>
    </message>
    <message>
        <source>Assigned reads</source>
        <translation>割り当て済みの読影</translation>
    </message>
    <message>
        <source>Attention U-Net</source>
        <translation>Attention U-Net</translation>
    </message>
    <message>
        <source>Audit trail</source>
        <translation>監査証跡</translation>
    </message>
    <message>
        <source>Augmentation was by %1.</source>
        <translation>データ拡張には %1 を用いた。</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最良</translation>
    </message>
    <message>
        <source>Blanking</source>
        <translation>黒塗り中</translation>
    </message>
    <message>
        <source>Box from ground truth</source>
        <translation>正解由来ボックス</translation>
    </message>
    <message>
        <source>Boxes: median and quartiles. Whiskers: the last cases within 1.5 times the interquartile range.</source>
        <translation>箱: 中央値と四分位数。ひげ: 四分位範囲の 1.5 倍以内で最も外側の症例。</translation>
    </message>
    <message>
        <source>CE-Net</source>
        <translation>CE-Net</translation>
    </message>
    <message>
        <source>CUDA finds no GPU. The NVIDIA driver may be too old for it.</source>
        <translation>CUDA が GPU を検出できません。NVIDIA ドライバーが古い可能性があります。</translation>
    </message>
    <message>
        <source>CUDA_VISIBLE_DEVICES leaves no GPU that works. Unset it.</source>
        <translation>CUDA_VISIBLE_DEVICES の設定により、使用できる GPU がありません。設定を解除してください。</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>症例</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>症例</translation>
    </message>
    <message>
        <source>Cases assigned: %1, with %2 reads.</source>
        <translation>割り当てた症例: %1 (読影 %2 件)。</translation>
    </message>
    <message>
        <source>Cases by status</source>
        <translation>状態別の症例数</translation>
    </message>
    <message>
        <source>Cases changed: %1.</source>
        <translation>変更した症例: %1。</translation>
    </message>
    <message>
        <source>Cases exported: %1; without such a mask: %2; skipped: %3.</source>
        <translation>エクスポートした症例: %1、該当マスクなし: %2、スキップ: %3。</translation>
    </message>
    <message>
        <source>Cases imported: %1; in the study already: %2; files or rows skipped: %3.</source>
        <translation>インポートした症例: %1、登録済み: %2、スキップしたファイルまたは行: %3。</translation>
    </message>
    <message>
        <source>Cases in the packet for %1: %2; skipped: %3.</source>
        <translation>%1 宛てパケットの症例: %2、スキップ: %3。</translation>
    </message>
    <message>
        <source>Cases of result %1</source>
        <translation>結果 %1 の症例</translation>
    </message>
    <message>
        <source>Cases predicted: %1; predicted before: %2.</source>
        <translation>予測した症例: %1、予測済み: %2。</translation>
    </message>
    <message>
        <source>Cases settled: %1; left open: %2.</source>
        <translation>確定した症例: %1、未確定: %2。</translation>
    </message>
    <message>
        <source>Cases to look at</source>
        <translation>要確認の症例</translation>
    </message>
    <message>
        <source>Cases with a suggestion by %1: %2.</source>
        <translation>%1 の提案がある症例: %2。</translation>
    </message>
    <message>
        <source>Change (95% interval)</source>
        <translation>変化 (95% 信頼区間)</translation>
    </message>
    <message>
        <source>Changed cases</source>
        <translation>変更された症例</translation>
    </message>
    <message>
        <source>Characteristic</source>
        <translation>背景因子</translation>
    </message>
    <message>
        <source>Characteristics of the patients: mean ± SD, or number (%)</source>
        <translation>患者背景: 平均 ± SD、または人数 (%)</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>チェック項目</translation>
    </message>
    <message>
        <source>Check that the folder is there, and its free space and permissions.</source>
        <translation>フォルダーの有無、空き容量、アクセス権を確認してください。</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>クラスター</translation>
    </message>
    <message>
        <source>Comparing features</source>
        <translation>特徴量を比較中</translation>
    </message>
    <message>
        <source>Comparing reads</source>
        <translation>読影を比較中</translation>
    </message>
    <message>
        <source>Computing features</source>
        <translation>特徴量を計算中</translation>
    </message>
    <message>
        <source>Conventional U-Net</source>
        <translation>従来型 U-Net</translation>
    </message>
    <message>
        <source>Copying</source>
        <translation>コピー中</translation>
    </message>
    <message>
        <source>Copying images</source>
        <translation>画像をコピー中</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>詳細</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>デバイス</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dice</translation>
    </message>
    <message>
        <source>Dice %1. Voxels added: %2; removed: %3.</source>
        <translation>Dice %1。追加ボクセル: %2、削除: %3。</translation>
    </message>
    <message>
        <source>Dice loss of each slice</source>
        <translation>スライスごとの Dice 損失</translation>
    </message>
    <message>
        <source>Dice loss of the batch</source>
        <translation>バッチ全体の Dice 損失</translation>
    </message>
    <message>
        <source>Dice of %1 by %2</source>
        <translation>%1 の Dice (%2 別)</translation>
    </message>
    <message>
        <source>Dice of %1 by subgroup (%2)</source>
        <translation>%1 のサブグループ別 Dice (%2)</translation>
    </message>
    <message>
        <source>Dice of each test case</source>
        <translation>各テスト症例の Dice</translation>
    </message>
    <message>
        <source>Downloading %1</source>
        <translation>%1 をダウンロード中</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>描画方法</translation>
    </message>
    <message>
        <source>Each image stood for a patient of its own, so the split is by image and patient overlap is unknown.</source>
        <translation>各画像を別々の患者として扱ったため、分割は画像単位であり、患者の重複は不明である。</translation>
    </message>
    <message>
        <source>Each slice&apos;s probabilities were averaged with those of its mirror image.</source>
        <translation>各スライスの確率は、その鏡像の確率と平均した。</translation>
    </message>
    <message>
        <source>Each test case was scored on its own grid; a missed tumour has Dice 0.</source>
        <translation>各テスト症例は元のグリッド上で評価し、腫瘍の見落としは Dice 0 とした。</translation>
    </message>
    <message>
        <source>Effort of an approved read, median (quartiles)</source>
        <translation>承認済み読影1件あたりの作業量、中央値 (四分位数)</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>記録</translation>
    </message>
    <message>
        <source>Excluded (%1): %2</source>
        <translation>除外 (%1): %2</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>エクスポート中</translation>
    </message>
    <message>
        <source>Figure %1. %2</source>
        <translation>図 %1. %2</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Fisher</source>
        <translation>Fisher</translation>
    </message>
    <message>
        <source>Flow of the cases</source>
        <translation>症例のフロー</translation>
    </message>
    <message>
        <source>Fold %1</source>
        <translation>フォールド %1</translation>
    </message>
    <message>
        <source>Fold %1, step %2: validation loss %3, Dice %4.</source>
        <translation>フォールド %1、ステップ %2: 検証損失 %3、Dice %4。</translation>
    </message>
    <message>
        <source>Folds</source>
        <translation>フォールド数</translation>
    </message>
    <message>
        <source>For research only. Not a medical device.</source>
        <translation>研究専用です。医療機器ではありません。</translation>
    </message>
    <message>
        <source>For stacks:
%1
For frames:
%2</source>
        <translation>スタック用:
%1
フレーム用:
%2</translation>
    </message>
    <message>
        <source>Frames blanked and confirmed: %1.</source>
        <translation>黒塗りして確認したフレーム: %1。</translation>
    </message>
    <message>
        <source>Free on the study&apos;s disk</source>
        <translation>研究のディスクの空き容量</translation>
    </message>
    <message>
        <source>Gestures</source>
        <translation>操作数</translation>
    </message>
    <message>
        <source>Groupings</source>
        <translation>分類</translation>
    </message>
    <message>
        <source>HD95</source>
        <translation>HD95</translation>
    </message>
    <message>
        <source>ICC, two corners from ground truth</source>
        <translation>ICC、正解由来の2隅</translation>
    </message>
    <message>
        <source>Identifier</source>
        <translation>識別子</translation>
    </message>
    <message>
        <source>Imported: %1</source>
        <translation>インポート: %1</translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>インポート中</translation>
    </message>
    <message>
        <source>In %1 cases it began as a model&apos;s prediction.</source>
        <translation>%1 症例では、モデルの予測を元に作成した。</translation>
    </message>
    <message>
        <source>In the bin</source>
        <translation>ごみ箱内</translation>
    </message>
    <message>
        <source>Included: %1</source>
        <translation>組み入れ: %1</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>入力</translation>
    </message>
    <message>
        <source>Intervals are from 2,000 bootstrap samples of whole patients, and tests compare patients&apos; means.</source>
        <translation>信頼区間は患者単位の 2,000 回のブートストラップ標本から求め、検定では患者ごとの平均を比較した。</translation>
    </message>
    <message>
        <source>Intervals of means are Student&apos;s.</source>
        <translation>平均の信頼区間は Student の t 分布に基づいて求めた。</translation>
    </message>
    <message>
        <source>It began with the weights of model %1.</source>
        <translation>初期値にはモデル %1 の重みを用いた。</translation>
    </message>
    <message>
        <source>It has no %1, which %2 of %3 cases have.</source>
        <translation>%3 症例中 %2 症例にある %1 がありません。</translation>
    </message>
    <message>
        <source>It has no pixel spacing, unlike most cases.</source>
        <translation>大半の症例と異なり、ピクセル間隔がありません。</translation>
    </message>
    <message>
        <source>It learned from boxes placed at random around the tumour.</source>
        <translation>腫瘍の周囲に無作為に配置したボックスで学習した。</translation>
    </message>
    <message>
        <source>It saw %1 neighbouring slices at a time.</source>
        <translation>隣接する %1 スライスを同時に入力した。</translation>
    </message>
    <message>
        <source>It was trained in another study.</source>
        <translation>学習は別の研究で行った。</translation>
    </message>
    <message>
        <source>It was trained on %1 cases and validated on %2.</source>
        <translation>%1 症例で学習し、%2 症例で検証した。</translation>
    </message>
    <message>
        <source>It was trained on %1 cases by %2-fold cross-validation, with folds by patient.</source>
        <translation>%1 症例を用い、患者単位の %2 分割交差検証で学習した。</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>項目</translation>
    </message>
    <message>
        <source>Its %1 covers %2% of its %3.</source>
        <translation>%1 がカバーするのは %3 の %2% です。</translation>
    </message>
    <message>
        <source>Its %1 is %2, unlike most cases&apos;.</source>
        <translation>大半の症例と異なり、%1 が %2 です。</translation>
    </message>
    <message>
        <source>Its %1 is %2; the median is %3.</source>
        <translation>%1 が %2 です。中央値は %3 です。</translation>
    </message>
    <message>
        <source>Its %1 is also in case %2, of patient %3. Exclude one of them.</source>
        <translation>%1 が患者 %3 の症例 %2 にも含まれています。一方を除外してください。</translation>
    </message>
    <message>
        <source>Its ground truth shows no tumour.</source>
        <translation>正解マスクに腫瘍がありません。</translation>
    </message>
    <message>
        <source>Its memory</source>
        <translation>デバイスのメモリ</translation>
    </message>
    <message>
        <source>Jaccard</source>
        <translation>Jaccard</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Learning curves of %1</source>
        <translation>%1 の学習曲線</translation>
    </message>
    <message>
        <source>Left alone, since their reads are not settled: %1.</source>
        <translation>読影が未確定のため変更なし: %1。</translation>
    </message>
    <message>
        <source>Left out for an empty mask: %1.</source>
        <translation>マスクが空のため除外: %1。</translation>
    </message>
    <message>
        <source>Light residual U-Net</source>
        <translation>軽量残差 U-Net</translation>
    </message>
    <message>
        <source>LoG has no &apos;sigma&apos;. Give a list, such as [1.0, 3.0].</source>
        <translation>LoG に &apos;sigma&apos; がありません。[1.0, 3.0] のようなリストを指定してください。</translation>
    </message>
    <message>
        <source>Looking for files</source>
        <translation>ファイルを検索中</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>損失</translation>
    </message>
    <message>
        <source>Loss, mean ± SD over the folds</source>
        <translation>損失、フォールド間の平均 ± SD</translation>
    </message>
    <message>
        <source>Loss, mean ± SD over the folds; box from ground truth where a model trains on boxes</source>
        <translation>損失、フォールド間の平均 ± SD。ボックスで学習するモデルは正解由来ボックスを使用</translation>
    </message>
    <message>
        <source>Made</source>
        <translation>作成日時</translation>
    </message>
    <message>
        <source>Made by gynseg %1 on %2. For research only.</source>
        <translation>gynseg %1 により %2 に作成。研究専用。</translation>
    </message>
    <message>
        <source>Making phantoms</source>
        <translation>ファントムを作成中</translation>
    </message>
    <message>
        <source>Mask version</source>
        <translation>マスクのバージョン</translation>
    </message>
    <message>
        <source>Masks that the model learned from</source>
        <translation>モデルの学習に使われたマスク</translation>
    </message>
    <message>
        <source>Mean (95% interval)</source>
        <translation>平均 (95% 信頼区間)</translation>
    </message>
    <message>
        <source>Mean Dice</source>
        <translation>平均 Dice</translation>
    </message>
    <message>
        <source>Mean Dice (95% interval)</source>
        <translation>平均 Dice (95% 信頼区間)</translation>
    </message>
    <message>
        <source>Mean Dice (95% interval) on all test cases, and on those whose ground truth did not begin as a prediction</source>
        <translation>全テスト症例、および正解マスクが予測に由来しない症例での平均 Dice (95% 信頼区間)</translation>
    </message>
    <message>
        <source>Mean Dice of the row minus that of the column (p of the paired t-test), %1</source>
        <translation>行の平均 Dice から列の平均 Dice を引いた差 (対応のある t 検定の p)、%1</translation>
    </message>
    <message>
        <source>Mean Dice on the %1 unassisted cases: %2</source>
        <translation>モデル支援なしの %1 症例での平均 Dice: %2</translation>
    </message>
    <message>
        <source>Mean Dice on validation cases that neither model learned from</source>
        <translation>どちらのモデルも学習していない検証症例での平均 Dice</translation>
    </message>
    <message>
        <source>Mean of both</source>
        <translation>両者の平均</translation>
    </message>
    <message>
        <source>Mean test Dice, mean ± SD over the seeds</source>
        <translation>テストの平均 Dice、シード間の平均 ± SD</translation>
    </message>
    <message>
        <source>Mean ± SD</source>
        <translation>平均 ± SD</translation>
    </message>
    <message>
        <source>Measuring tumours</source>
        <translation>腫瘍を計測中</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中央値</translation>
    </message>
    <message>
        <source>Median %1 of each group, with quartiles</source>
        <translation>各グループの %1 の中央値と四分位数</translation>
    </message>
    <message>
        <source>Median (IQR)</source>
        <translation>中央値 (IQR)</translation>
    </message>
    <message>
        <source>Median Dice (IQR)</source>
        <translation>Dice 中央値 (IQR)</translation>
    </message>
    <message>
        <source>Merged the work of %1 on %2 cases: %3 gestures and %4 versions.</source>
        <translation>%1 による %2 症例の作業を統合しました: 操作 %3 件、バージョン %4 件。</translation>
    </message>
    <message>
        <source>Merging</source>
        <translation>統合中</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>Model %1 (recipe %2; %3) took %4, standardised per image and resampled to %5 × %6 pixels a slice.</source>
        <translation>モデル %1 (レシピ %2、%3) には %4 を入力し、画像ごとに標準化したうえで、1スライスあたり %5 × %6 ピクセルにリサンプリングした。</translation>
    </message>
    <message>
        <source>Model %1, on synthetic test cases</source>
        <translation>モデル %1、合成テスト症例での結果</translation>
    </message>
    <message>
        <source>Models were compared by paired t-tests, and by Wilcoxon signed-rank tests with Holm&apos;s adjustment.</source>
        <translation>モデル間の比較には、対応のある t 検定と、Holm 法で補正した Wilcoxon 符号付き順位検定を用いた。</translation>
    </message>
    <message>
        <source>Modified U-Net</source>
        <translation>改良型 U-Net</translation>
    </message>
    <message>
        <source>Muon (rate %1) and Adam (rate %2)</source>
        <translation>Muon (学習率 %1) と Adam (学習率 %2)</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>No ground truth (%1)</source>
        <translation>正解マスクなし (%1)</translation>
    </message>
    <message>
        <source>No model makes suggestions.</source>
        <translation>提案を行うモデルはありません。</translation>
    </message>
    <message>
        <source>No scan sector was found in %1, which stay unconfirmed; blank those with rectangles alone.</source>
        <translation>%1 では走査領域が見つからず、未確認のままです。これらは矩形だけで黒塗りしてください。</translation>
    </message>
    <message>
        <source>No set</source>
        <translation>セットなし</translation>
    </message>
    <message>
        <source>None.</source>
        <translation>なし。</translation>
    </message>
    <message>
        <source>None: sbatch does not run here.</source>
        <translation>なし: ここでは sbatch を実行できません。</translation>
    </message>
    <message>
        <source>Note on %1: %2</source>
        <translation>%1 の注記: %2</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>注: %1</translation>
    </message>
    <message>
        <source>Of the time by hand</source>
        <translation>手動に対する時間比</translation>
    </message>
    <message>
        <source>Outlines what a reader marks with a box or with clicks, in the Model tool. It predicts nothing by itself.</source>
        <translation>「モデル」ツールで、読影者がボックスやクリックで示した部分の輪郭を描きます。単独では予測しません。</translation>
    </message>
    <message>
        <source>PPV</source>
        <translation>PPV</translation>
    </message>
    <message>
        <source>Patients</source>
        <translation>患者数</translation>
    </message>
    <message>
        <source>Patients: %1 training, %2 validation, %3 test; %4 of them kept the set they had.</source>
        <translation>患者: 学習 %1 名、検証 %2 名、テスト %3 名。うち %4 名は元のセットのままです。</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>一時停止中</translation>
    </message>
    <message>
        <source>Pearson r</source>
        <translation>Pearson r</translation>
    </message>
    <message>
        <source>Pearson r, box from ground truth</source>
        <translation>Pearson r、正解由来ボックス</translation>
    </message>
    <message>
        <source>Pearson r, whole frame</source>
        <translation>Pearson r、フレーム全体</translation>
    </message>
    <message>
        <source>Placing masks</source>
        <translation>マスクを配置中</translation>
    </message>
    <message>
        <source>Pooled Jaccard: %1</source>
        <translation>プール Jaccard: %1</translation>
    </message>
    <message>
        <source>Predicting</source>
        <translation>予測中</translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation>予測</translation>
    </message>
    <message>
        <source>Preparing cases</source>
        <translation>症例を準備中</translation>
    </message>
    <message>
        <source>Probabilities were smoothed across slices (weight %1), and islands with fewer than %2 of the surest one&apos;s sure voxels were removed.</source>
        <translation>確率をスライス間で平滑化し (重み %1)、高確信度のボクセル数が、最も確信度の高い島の %2 に満たない島を除去した。</translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation>プロンプト</translation>
    </message>
    <message>
        <source>Property</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Queued as job %1.</source>
        <translation>ジョブ %1 としてキューに追加しました。</translation>
    </message>
    <message>
        <source>RICAP (β = %1)</source>
        <translation>RICAP (β = %1)</translation>
    </message>
    <message>
        <source>Radiomics, mean over the features (95% interval), on the n cases with tumour in both masks</source>
        <translation>ラジオミクス、特徴量全体の平均 (95% 信頼区間)。両方のマスクに腫瘍がある n 症例が対象</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>読影済み</translation>
    </message>
    <message>
        <source>Reader</source>
        <translation>読影者</translation>
    </message>
    <message>
        <source>Readers see no clinical field.</source>
        <translation>読影者に表示される臨床項目はありません。</translation>
    </message>
    <message>
        <source>Reading headers</source>
        <translation>ヘッダーを読み込み中</translation>
    </message>
    <message>
        <source>Reading images</source>
        <translation>画像を読み込み中</translation>
    </message>
    <message>
        <source>Reads</source>
        <translation>読影</translation>
    </message>
    <message>
        <source>Reads taken back: %1.</source>
        <translation>取り消した読影: %1。</translation>
    </message>
    <message>
        <source>Reads that had gone on in the study too, of which both sides are kept as versions: %1.</source>
        <translation>研究側でも作業が進んでいたため、双方をバージョンとして残した読影: %1。</translation>
    </message>
    <message>
        <source>Registering</source>
        <translation>位置合わせ中</translation>
    </message>
    <message>
        <source>Remove all that the bin holds, for good?</source>
        <translation>ごみ箱の中身をすべて完全に削除しますか？</translation>
    </message>
    <message>
        <source>Remove every image, mask and identifier of %1, for good?</source>
        <translation>%1 の画像、マスク、識別情報をすべて完全に削除しますか？</translation>
    </message>
    <message>
        <source>Removed for good: %1.</source>
        <translation>完全に削除しました: %1。</translation>
    </message>
    <message>
        <source>ResNet U-Net</source>
        <translation>ResNet U-Net</translation>
    </message>
    <message>
        <source>Restore the study from a backup.</source>
        <translation>研究をバックアップから復元してください。</translation>
    </message>
    <message>
        <source>Restored %1.</source>
        <translation>%1 を復元しました。</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Results; one is stale once a ground truth of its cases has changed</source>
        <translation>結果。対象症例の正解マスクが変わると「要再計算」になります</translation>
    </message>
    <message>
        <source>Retrieving</source>
        <translation>取得中</translation>
    </message>
    <message>
        <source>Review queue</source>
        <translation>レビューキュー</translation>
    </message>
    <message>
        <source>Rows matched: %1; unmatched: %2. Fields: %3. Kept apart as identifiers: %4.</source>
        <translation>一致した行: %1、該当なし: %2。項目: %3。識別情報として分離: %4。</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 を保存しました。</translation>
    </message>
    <message>
        <source>Saved views</source>
        <translation>保存したビュー</translation>
    </message>
    <message>
        <source>Saving maps</source>
        <translation>マップを保存中</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>評価中</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>シード数</translation>
    </message>
    <message>
        <source>Sending</source>
        <translation>送信中</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>感度</translation>
    </message>
    <message>
        <source>Settings: %1</source>
        <translation>設定: %1</translation>
    </message>
    <message>
        <source>Settled</source>
        <translation>確定済み</translation>
    </message>
    <message>
        <source>Settling reads</source>
        <translation>読影を確定中</translation>
    </message>
    <message>
        <source>Shifted by %1 mm and turned by %2 degrees (left, posterior, superior).</source>
        <translation>%1 mm 移動し、%2 度回転しました (左、後、上)。</translation>
    </message>
    <message>
        <source>Simulating a reader</source>
        <translation>読影者を模擬中</translation>
    </message>
    <message>
        <source>Skipped %1: %2</source>
        <translation>スキップ %1: %2</translation>
    </message>
    <message>
        <source>Slurm did not take the job (%1). Check its options, and retry it.</source>
        <translation>Slurm がジョブを受け付けませんでした (%1)。オプションを確認して再試行してください。</translation>
    </message>
    <message>
        <source>Slurm does not answer. Check that squeue works here, and retry the job.</source>
        <translation>Slurm が応答しません。ここで squeue が動作することを確認し、ジョブを再試行してください。</translation>
    </message>
    <message>
        <source>Solid: training, with augmentation. Dashed: validation.</source>
        <translation>実線: 学習 (データ拡張あり)。破線: 検証。</translation>
    </message>
    <message>
        <source>Specificity</source>
        <translation>特異度</translation>
    </message>
    <message>
        <source>Stale</source>
        <translation>要再計算</translation>
    </message>
    <message>
        <source>Started on %1.</source>
        <translation>%1 で開始しました。</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>Subgroup</source>
        <translation>サブグループ</translation>
    </message>
    <message>
        <source>Surface Dice</source>
        <translation>表面 Dice</translation>
    </message>
    <message>
        <source>Table %1. %2</source>
        <translation>表 %1. %2</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>テスト</translation>
    </message>
    <message>
        <source>Test cases of %1 (%2). Solid green: ground truth. Dashed orange: prediction.</source>
        <translation>%1 のテスト症例 (%2)。緑の実線: 正解マスク。オレンジの破線: 予測。</translation>
    </message>
    <message>
        <source>Test cases, mean (95% interval)</source>
        <translation>テスト症例、平均 (95% 信頼区間)</translation>
    </message>
    <message>
        <source>Test cases, mean ± SD</source>
        <translation>テスト症例、平均 ± SD</translation>
    </message>
    <message>
        <source>The MRI protocol of Scientific Reports 2021 (doi:10.1038/s41598-021-93792-7): a modified U-Net, mix-up and RICAP, and a vote of five folds.</source>
        <translation>Scientific Reports 2021 (doi:10.1038/s41598-021-93792-7) の MRI プロトコル: 改良型 U-Net、mix-up と RICAP、5 フォールドの多数決。</translation>
    </message>
    <message>
        <source>The analysis had %1 cases of %2 patients.</source>
        <translation>解析対象は患者 %2 名の %1 症例であった。</translation>
    </message>
    <message>
        <source>The masks are the same.</source>
        <translation>マスクは同一です。</translation>
    </message>
    <message>
        <source>The outer %1 of each slice was cleared.</source>
        <translation>各スライスの外周 %1 は消去した。</translation>
    </message>
    <message>
        <source>The patient is withdrawn, with %1 cases.</source>
        <translation>患者の同意撤回を処理しました (%1 症例)。</translation>
    </message>
    <message>
        <source>The same paper&apos;s baseline: the conventional U-Net, at the largest batch that it tried.</source>
        <translation>同じ論文のベースライン: 従来型 U-Net を、論文で試された最大のバッチサイズで使います。</translation>
    </message>
    <message>
        <source>The sets of %1 patients were given with the data.</source>
        <translation>患者 %1 名のセットは、データとともに指定されていた。</translation>
    </message>
    <message>
        <source>The study is sound.</source>
        <translation>研究に異常はありません。</translation>
    </message>
    <message>
        <source>The ultrasound protocol of Journal of Digital Imaging 2022 (doi:10.1007/s10278-022-00620-z): one of four networks, on clipping boxes around the tumour.</source>
        <translation>Journal of Digital Imaging 2022 (doi:10.1007/s10278-022-00620-z) の超音波プロトコル: 4種のネットワークのいずれかを、腫瘍周囲の切り出しボックスに適用します。</translation>
    </message>
    <message>
        <source>The weights with the lowest validation loss were kept.</source>
        <translation>検証損失が最小の重みを採用した。</translation>
    </message>
    <message>
        <source>The worker finds %1 GPUs, and spreads a model&apos;s folds over them.</source>
        <translation>ワーカーは GPU を %1 基検出しており、モデルのフォールドをそれらに分散します。</translation>
    </message>
    <message>
        <source>The worker finds one GPU.</source>
        <translation>ワーカーは GPU を1基検出しています。</translation>
    </message>
    <message>
        <source>Their ground truth was %1.</source>
        <translation>正解マスクの内訳は、%1 であった。</translation>
    </message>
    <message>
        <source>There are no snapshots.</source>
        <translation>スナップショットはありません。</translation>
    </message>
    <message>
        <source>There is an NVIDIA driver, but this worker was built without CUDA. Install the CUDA variant.</source>
        <translation>NVIDIA ドライバーはありますが、このワーカーは CUDA なしでビルドされています。CUDA 版をインストールしてください。</translation>
    </message>
    <message>
        <source>These models had learned from the patient, and are marked: %1.</source>
        <translation>次のモデルはこの患者のデータで学習していたため、印を付けました: %1。</translation>
    </message>
    <message>
        <source>This machine</source>
        <translation>このマシン</translation>
    </message>
    <message>
        <source>This machine has no NVIDIA driver.</source>
        <translation>このマシンには NVIDIA ドライバーがありません。</translation>
    </message>
    <message>
        <source>Timing a training step</source>
        <translation>学習ステップの時間を計測中</translation>
    </message>
    <message>
        <source>To read</source>
        <translation>要読影</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>学習</translation>
    </message>
    <message>
        <source>Training %1, fold %2 of %3</source>
        <translation>%1 を学習中、フォールド %2/%3</translation>
    </message>
    <message>
        <source>Training minimised %1 for %2 steps in batches of %3, by %4 with %5 (seed %6; %7).</source>
        <translation>学習では、%4 を%5で用い、バッチサイズ %3 で %2 ステップにわたり %1 を最小化した (シード %6、%7)。</translation>
    </message>
    <message>
        <source>Try again when the other program has finished.</source>
        <translation>他のプログラムが終了してから再試行してください。</translation>
    </message>
    <message>
        <source>Tumour segmentation study</source>
        <translation>腫瘍セグメンテーション研究</translation>
    </message>
    <message>
        <source>Unassisted</source>
        <translation>モデル支援なし</translation>
    </message>
    <message>
        <source>Under 2 minutes</source>
        <translation>2分未満</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>単位</translation>
    </message>
    <message>
        <source>Unmatched %1: %2</source>
        <translation>該当なし %1: %2</translation>
    </message>
    <message>
        <source>Unpacking</source>
        <translation>展開中</translation>
    </message>
    <message>
        <source>Validated in fold</source>
        <translation>検証フォールド</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>検証</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Verifying</source>
        <translation>検査中</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>バージョン</translation>
    </message>
    <message>
        <source>Volume error</source>
        <translation>体積誤差</translation>
    </message>
    <message>
        <source>Waiting for the worker</source>
        <translation>ワーカーを待機中</translation>
    </message>
    <message>
        <source>What</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>When (UTC)</source>
        <translation>日時 (UTC)</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>実行者</translation>
    </message>
    <message>
        <source>Whole frame</source>
        <translation>フレーム全体</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>Wilcoxon signed-rank tests, p with Holm&apos;s adjustment</source>
        <translation>Wilcoxon 符号付き順位検定、Holm 法で補正した p</translation>
    </message>
    <message>
        <source>With ground truth: %1</source>
        <translation>正解マスクあり: %1</translation>
    </message>
    <message>
        <source>Worst</source>
        <translation>最悪</translation>
    </message>
    <message>
        <source>a confirmation follows a single read by someone else. Change the plan or the readers.</source>
        <translation>確認は、別の読影者による単独読影の後に行うものです。計画か読影者を変更してください。</translation>
    </message>
    <message>
        <source>a constant rate</source>
        <translation>一定の学習率</translation>
    </message>
    <message>
        <source>a fine-tuned model keeps its &apos;%1&apos;. Train a new one to change that.</source>
        <translation>ファインチューニングではモデルの &apos;%1&apos; を変更できません。変更するには新しいモデルを学習してください。</translation>
    </message>
    <message>
        <source>a fold has no training or no validation cases. Use fewer folds.</source>
        <translation>学習症例または検証症例のないフォールドがあります。フォールド数を減らしてください。</translation>
    </message>
    <message>
        <source>a frozen encoder without ImageNet weights would stay random. Give weights, or allow their download.</source>
        <translation>ImageNet の重みなしでエンコーダーを固定すると、ランダムなままになります。重みを指定するか、ダウンロードを許可してください。</translation>
    </message>
    <message>
        <source>a grouping needs a name that no imported field has. Choose another.</source>
        <translation>分類には、インポートした項目と重複しない名前が必要です。別の名前にしてください。</translation>
    </message>
    <message>
        <source>a prediction&apos;s probabilities are damaged. Restore the study from a backup.</source>
        <translation>予測の確率データが破損しています。研究をバックアップから復元してください。</translation>
    </message>
    <message>
        <source>a quotation mark on line %1 is never closed. Close or remove it.</source>
        <translation>%1 行目の引用符が閉じられていません。閉じるか削除してください。</translation>
    </message>
    <message>
        <source>a reader&apos;s masks count once approved, and %1 has approved none.</source>
        <translation>読影者のマスクは承認後に対象となりますが、%1 はまだ1件も承認していません。</translation>
    </message>
    <message>
        <source>a recipe has no setting &apos;%1&apos;. Use one of %2.</source>
        <translation>レシピに設定 &apos;%1&apos; はありません。%2 のいずれかを使用してください。</translation>
    </message>
    <message>
        <source>a rejection needs a reason. Give one.</source>
        <translation>却下には理由が必要です。入力してください。</translation>
    </message>
    <message>
        <source>a row of the table %1 refers to a missing row of %2.</source>
        <translation>テーブル %1 の行が、%2 の存在しない行を参照しています。</translation>
    </message>
    <message>
        <source>a stored mask is damaged. Run &apos;gynseg verify&apos; on the study.</source>
        <translation>保存されたマスクが破損しています。研究に対して &apos;gynseg verify&apos; を実行してください。</translation>
    </message>
    <message>
        <source>a structure&apos;s name has 1 to %1 characters and no backslash. Choose another.</source>
        <translation>構造の名前は 1～%1 文字で、バックスラッシュは使えません。別の名前にしてください。</translation>
    </message>
    <message>
        <source>a tenth of the rate from halfway</source>
        <translation>後半は 1/10 に下げる学習率</translation>
    </message>
    <message>
        <source>a warm-up and a linear decay</source>
        <translation>ウォームアップと線形減衰</translation>
    </message>
    <message>
        <source>accepted</source>
        <translation>採用</translation>
    </message>
    <message>
        <source>adjudicated after several reads</source>
        <translation>複数の読影後に裁定</translation>
    </message>
    <message>
        <source>all</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>all intensities are equal</source>
        <translation>信号値がすべて同じ</translation>
    </message>
    <message>
        <source>an ICC needs 3 cases with tumour in every mask, and %1 has %2. Add cases, or train for longer. %3</source>
        <translation>ICC には全マスクに腫瘍のある症例が3例必要ですが、%1 では %2 例です。症例を追加するか、学習を延長してください。%3</translation>
    </message>
    <message>
        <source>an exclusion needs a reason. Give one.</source>
        <translation>除外には理由が必要です。入力してください。</translation>
    </message>
    <message>
        <source>an experiment needs a name and a setting to vary. Give both.</source>
        <translation>実験には名前と、変化させる設定が必要です。両方を指定してください。</translation>
    </message>
    <message>
        <source>approved</source>
        <translation>承認済み</translation>
    </message>
    <message>
        <source>approved, edited</source>
        <translation>承認後編集</translation>
    </message>
    <message>
        <source>axial</source>
        <translation>横断</translation>
    </message>
    <message>
        <source>backups, exports and packets outside the study&apos;s folder still hold the patient. Make them again, and delete the old ones.</source>
        <translation>研究フォルダー外のバックアップ、エクスポート、パケットには、この患者のデータが残っています。作成し直し、古いものは削除してください。</translation>
    </message>
    <message>
        <source>began as a prediction</source>
        <translation>予測を元に作成</translation>
    </message>
    <message>
        <source>bias %1</source>
        <translation>バイアス %1</translation>
    </message>
    <message>
        <source>box</source>
        <translation>ボックス</translation>
    </message>
    <message>
        <source>box from ground truth</source>
        <translation>正解由来ボックス</translation>
    </message>
    <message>
        <source>box from ground truth: a new image has no such box, so these scores flatter the model.</source>
        <translation>正解由来ボックス: 新しい画像にはこのボックスがないため、これらのスコアはモデルを過大評価します。</translation>
    </message>
    <message>
        <source>box, carried on</source>
        <translation>ボックス、伝播あり</translation>
    </message>
    <message>
        <source>box, clicks: %1</source>
        <translation>ボックス、クリック数: %1</translation>
    </message>
    <message>
        <source>by hand</source>
        <translation>手動</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>中止</translation>
    </message>
    <message>
        <source>cancelled.</source>
        <translation>キャンセルしました。</translation>
    </message>
    <message>
        <source>cannot connect to the PACS at %1 (%2). Check its address and both AE titles.</source>
        <translation>%1 の PACS に接続できません (%2)。アドレスと双方の AE タイトルを確認してください。</translation>
    </message>
    <message>
        <source>cannot create the folder &apos;%1&apos;. Check that the study is there, and its free space and permissions.</source>
        <translation>フォルダー &apos;%1&apos; を作成できません。研究の有無、空き容量、アクセス権を確認してください。</translation>
    </message>
    <message>
        <source>cannot create the folder &apos;%1&apos;. Choose a place you can write to.</source>
        <translation>フォルダー &apos;%1&apos; を作成できません。書き込み可能な場所を選択してください。</translation>
    </message>
    <message>
        <source>cannot download &apos;%1&apos; (%2). Check the name and the connection, or give a folder with the weights.</source>
        <translation>&apos;%1&apos; をダウンロードできません (%2)。名前と接続を確認するか、重みのあるフォルダーを指定してください。</translation>
    </message>
    <message>
        <source>cannot import &apos;%1&apos;: %2</source>
        <translation>&apos;%1&apos; をインポートできません: %2</translation>
    </message>
    <message>
        <source>cannot make &apos;%1&apos;: %2. Choose another folder.</source>
        <translation>&apos;%1&apos; を作成できません: %2。別のフォルダーを選択してください。</translation>
    </message>
    <message>
        <source>cannot read &apos;%1&apos; (%2). Check the path and its permissions.</source>
        <translation>&apos;%1&apos; を読み込めません (%2)。パスとアクセス権を確認してください。</translation>
    </message>
    <message>
        <source>cannot read &apos;%1&apos;: %2</source>
        <translation>&apos;%1&apos; を読み込めません: %2</translation>
    </message>
    <message>
        <source>cannot read series %1: %2</source>
        <translation>シリーズ %1 を読み込めません: %2</translation>
    </message>
    <message>
        <source>cannot remove &apos;%1&apos;. Check its permissions, and try again.</source>
        <translation>&apos;%1&apos; を削除できません。アクセス権を確認して再試行してください。</translation>
    </message>
    <message>
        <source>cannot save a chart as &apos;%1&apos;. End its name with .svg, .pdf, .png or .csv.</source>
        <translation>グラフを &apos;%1&apos; として保存できません。名前の末尾を .svg、.pdf、.png、.csv のいずれかにしてください。</translation>
    </message>
    <message>
        <source>cannot save a report as &apos;%1&apos;. End its name with .html or .pdf.</source>
        <translation>レポートを &apos;%1&apos; として保存できません。名前の末尾を .html または .pdf にしてください。</translation>
    </message>
    <message>
        <source>cannot start &apos;%1&apos; (%2). Check the study&apos;s folder, or install gynseg again.</source>
        <translation>&apos;%1&apos; を起動できません (%2)。研究のフォルダーを確認するか、gynseg を再インストールしてください。</translation>
    </message>
    <message>
        <source>cannot start &apos;%1&apos;. Install gynseg again.</source>
        <translation>&apos;%1&apos; を起動できません。gynseg を再インストールしてください。</translation>
    </message>
    <message>
        <source>cannot use &apos;%1&apos; (%2). %3</source>
        <translation>&apos;%1&apos; を使用できません (%2)。%3</translation>
    </message>
    <message>
        <source>cannot use &apos;%1&apos;: %2</source>
        <translation>&apos;%1&apos; を使用できません: %2</translation>
    </message>
    <message>
        <source>cannot write &apos;%1&apos; (%2). Check the folder&apos;s free space and permissions.</source>
        <translation>&apos;%1&apos; に書き込めません (%2)。フォルダーの空き容量とアクセス権を確認してください。</translation>
    </message>
    <message>
        <source>cannot write &apos;%1&apos;. Check the folder&apos;s free space and permissions.</source>
        <translation>&apos;%1&apos; に書き込めません。フォルダーの空き容量とアクセス権を確認してください。</translation>
    </message>
    <message>
        <source>cannot write &apos;%1&apos;. Check the free disk space.</source>
        <translation>&apos;%1&apos; に書き込めません。ディスクの空き容量を確認してください。</translation>
    </message>
    <message>
        <source>cannot write into &apos;%1&apos;. Check its free space and permissions.</source>
        <translation>&apos;%1&apos; に書き込めません。空き容量と権限を確認してください。</translation>
    </message>
    <message>
        <source>case</source>
        <translation>症例</translation>
    </message>
    <message>
        <source>case %1</source>
        <translation>症例 %1</translation>
    </message>
    <message>
        <source>case %1 got another ground truth after your read, which is kept. To change it, restore it from the versions and edit it.</source>
        <translation>症例 %1 には、あなたの読影の後に別の正解マスクが確定しており、それを保持します。変更するには、バージョンから復元して編集してください。</translation>
    </message>
    <message>
        <source>case %1 has %2 slices. Give one of them.</source>
        <translation>症例 %1 のスライス数は %2 です。その範囲で指定してください。</translation>
    </message>
    <message>
        <source>case %1 has a mask, which a suggestion never replaces.</source>
        <translation>症例 %1 にはマスクがあり、提案で置き換えられることはありません。</translation>
    </message>
    <message>
        <source>case %1 has another ground truth, which is kept. Replace it with &apos;gynseg mask import --approve&apos;.</source>
        <translation>症例 %1 には別の正解マスクがあり、そちらを保持します。置き換えるには &apos;gynseg mask import --approve&apos; を使用してください。</translation>
    </message>
    <message>
        <source>case %1 has another mask, which is kept. Import this one into the case to replace it.</source>
        <translation>症例 %1 には別のマスクがあり、そちらを保持します。置き換えるには、このマスクを症例にインポートしてください。</translation>
    </message>
    <message>
        <source>case %1 has no DWI or ADC to align with its %2. Choose another case.</source>
        <translation>症例 %1 には、%2 に合わせる DWI や ADC がありません。別の症例を選択してください。</translation>
    </message>
    <message>
        <source>case %1 has no mask to edit. Draw or import one first.</source>
        <translation>症例 %1 には編集するマスクがありません。先に描画またはインポートしてください。</translation>
    </message>
    <message>
        <source>case %1 has no structure &apos;%2&apos;. Use one of %3.</source>
        <translation>症例 %1 に構造 &apos;%2&apos; はありません。%3 のいずれかを使用してください。</translation>
    </message>
    <message>
        <source>case %1 has no version %2. &apos;gynseg mask history&apos; lists them.</source>
        <translation>症例 %1 にバージョン %2 はありません。&apos;gynseg mask history&apos; で一覧を確認できます。</translation>
    </message>
    <message>
        <source>case %1 is a blinded read, so no model helps with it.</source>
        <translation>症例 %1 は盲検読影のため、モデル支援は使えません。</translation>
    </message>
    <message>
        <source>case %1 is a test case, whose scores a model&apos;s help would flatter. Draw it by hand.</source>
        <translation>症例 %1 はテスト症例のため、モデル支援を使うとスコアが過大になります。手動で描画してください。</translation>
    </message>
    <message>
        <source>case %1 is excluded. Include it first.</source>
        <translation>症例 %1 は除外されています。先に組み入れてください。</translation>
    </message>
    <message>
        <source>case %1 is in the bin. Restore it first.</source>
        <translation>症例 %1 はごみ箱にあります。先に復元してください。</translation>
    </message>
    <message>
        <source>case %1 is in the bin. Restore it, or empty the bin first.</source>
        <translation>症例 %1 はごみ箱にあります。復元するか、先にごみ箱を空にしてください。</translation>
    </message>
    <message>
        <source>case %1 is not in the bin. &apos;gynseg bin list&apos; lists what is.</source>
        <translation>症例 %1 はごみ箱にありません。&apos;gynseg bin list&apos; で中身を確認できます。</translation>
    </message>
    <message>
        <source>case %1 lacks the %2 that model &apos;%3&apos; needs. Use another model.</source>
        <translation>症例 %1 には、モデル &apos;%3&apos; に必要な %2 がありません。別のモデルを使用してください。</translation>
    </message>
    <message>
        <source>case %1 was changed elsewhere while it was open. Double-click it in the list to open it again.</source>
        <translation>症例 %1 は、開いている間に他の場所で変更されました。一覧でダブルクリックして開き直してください。</translation>
    </message>
    <message>
        <source>case %1: %2</source>
        <translation>症例 %1: %2</translation>
    </message>
    <message>
        <source>cases hidden because you have a blinded read of them: %1.</source>
        <translation>自分が盲検読影を担当しているため非表示の症例: %1。</translation>
    </message>
    <message>
        <source>cases in which a reader began from the ground truth, which raises their agreement: %1.</source>
        <translation>読影者が正解マスクを元に描いたため、一致度が高くなる症例: %1。</translation>
    </message>
    <message>
        <source>cases left out because a mask is empty: %1.</source>
        <translation>マスクが空のため除外した症例: %1。</translation>
    </message>
    <message>
        <source>cases left out because another model has no mask of them: %1.</source>
        <translation>他のモデルのマスクがないため除外した症例: %1。</translation>
    </message>
    <message>
        <source>cases left out because both sources are one and the same mask: %1.</source>
        <translation>比較する双方が同一のマスクであるため除外した症例: %1。</translation>
    </message>
    <message>
        <source>cases left out because their unit or dimensions differ from the rest: %1.</source>
        <translation>単位または次元が他と異なるため除外した症例: %1。</translation>
    </message>
    <message>
        <source>cases left out of the two-corner repeat because their box cannot move: %1.</source>
        <translation>ボックスを動かせないため、2隅での反復から除外した症例: %1。</translation>
    </message>
    <message>
        <source>cases whose ground truth began as a prediction, which may flatter any model: %1.</source>
        <translation>正解マスクが予測に由来し、どのモデルも過大評価されうる症例: %1。</translation>
    </message>
    <message>
        <source>cases with conventional values (%1): %2.</source>
        <translation>便宜上の値を用いた症例 (%1): %2。</translation>
    </message>
    <message>
        <source>cases without a score because model &apos;%1&apos; has learned from them: %2.</source>
        <translation>モデル「%1」が学習済みのためスコアのない症例: %2。</translation>
    </message>
    <message>
        <source>cases without tumour, which have no Dice: %1, of which %2 got a false prediction.</source>
        <translation>腫瘍がなく Dice を算出できない症例: %1。うち偽陽性の予測があった症例: %2。</translation>
    </message>
    <message>
        <source>changed masks</source>
        <translation>変形したマスク</translation>
    </message>
    <message>
        <source>chi-square</source>
        <translation>カイ二乗</translation>
    </message>
    <message>
        <source>chosen from several reads</source>
        <translation>複数の読影から選択</translation>
    </message>
    <message>
        <source>concordance</source>
        <translation>一致相関係数</translation>
    </message>
    <message>
        <source>contrast</source>
        <translation>コントラスト</translation>
    </message>
    <message>
        <source>coronal</source>
        <translation>冠状断</translation>
    </message>
    <message>
        <source>corrected</source>
        <translation>修正済み</translation>
    </message>
    <message>
        <source>cross-entropy</source>
        <translation>交差エントロピー</translation>
    </message>
    <message>
        <source>done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>draft</source>
        <translation>下書き</translation>
    </message>
    <message>
        <source>drawn box</source>
        <translation>描画したボックス</translation>
    </message>
    <message>
        <source>drawn by one reader</source>
        <translation>読影者1名が描画</translation>
    </message>
    <message>
        <source>drawn by one reader and confirmed by a second</source>
        <translation>読影者1名が描画し別の1名が確認</translation>
    </message>
    <message>
        <source>each of the %1 folds of model &apos;%2&apos; needs a patient that it has not seen. Approve more masks.</source>
        <translation>モデル &apos;%2&apos; の %1 個のフォールドそれぞれに、未学習の患者が必要です。さらにマスクを承認してください。</translation>
    </message>
    <message>
        <source>elastic deformation</source>
        <translation>弾性変形</translation>
    </message>
    <message>
        <source>empty mask</source>
        <translation>空のマスク</translation>
    </message>
    <message>
        <source>empty predictions of %1 (%2), which score Dice 0 and have no PPV or distances: %3.</source>
        <translation>%1 (%2) の空の予測 (Dice は 0、PPV と距離は算出不可): %3。</translation>
    </message>
    <message>
        <source>empty predictions, which score Dice 0 and have no PPV or distances: %1.</source>
        <translation>空の予測 (Dice は 0、PPV と距離は算出不可): %1。</translation>
    </message>
    <message>
        <source>encoder from scratch</source>
        <translation>エンコーダーの事前学習なし</translation>
    </message>
    <message>
        <source>every training case&apos;s ground truth is empty. Approve masks with tumour.</source>
        <translation>すべての学習症例で正解マスクが空です。腫瘍のあるマスクを承認してください。</translation>
    </message>
    <message>
        <source>excellent</source>
        <translation>非常に良好</translation>
    </message>
    <message>
        <source>excluded</source>
        <translation>除外</translation>
    </message>
    <message>
        <source>experiment &apos;%1&apos; has no model to compare: %2</source>
        <translation>実験 &apos;%1&apos; には比較するモデルがありません: %2</translation>
    </message>
    <message>
        <source>experiment &apos;%1&apos; has no model yet. Wait for its training.</source>
        <translation>実験 &apos;%1&apos; にはまだモデルがありません。学習の完了をお待ちください。</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>features that are missing (%1): %2.</source>
        <translation>欠測の特徴量 (%1): %2。</translation>
    </message>
    <message>
        <source>features with a conventional value (%1): %2.</source>
        <translation>便宜上の値を用いた特徴量 (%1): %2。</translation>
    </message>
    <message>
        <source>field of view in mm</source>
        <translation>撮像視野 (mm)</translation>
    </message>
    <message>
        <source>flagged</source>
        <translation>フラグ付き</translation>
    </message>
    <message>
        <source>from a loose box</source>
        <translation>緩いボックスから</translation>
    </message>
    <message>
        <source>good</source>
        <translation>良好</translation>
    </message>
    <message>
        <source>ground truth</source>
        <translation>正解マスク</translation>
    </message>
    <message>
        <source>grown by %1</source>
        <translation>%1 拡張</translation>
    </message>
    <message>
        <source>gynseg does not support %1. Remove that, or correct its spelling.</source>
        <translation>gynseg は %1 に対応していません。削除するか、綴りを修正してください。</translation>
    </message>
    <message>
        <source>imported with the images</source>
        <translation>画像とともにインポート</translation>
    </message>
    <message>
        <source>it began from a mask that the study no longer has. Import its mask as a file.</source>
        <translation>元にしたマスクが研究にもうありません。マスクをファイルとしてインポートしてください。</translation>
    </message>
    <message>
        <source>it cannot be opened (%1). Check its permissions.</source>
        <translation>開けません (%1)。アクセス権を確認してください。</translation>
    </message>
    <message>
        <source>it claims %1 voxels, outside the limit of 1 to 500 million. Check that the file is intact.</source>
        <translation>ボクセル数が %1 とされており、許容範囲 (1～5億) 外です。ファイルが破損していないか確認してください。</translation>
    </message>
    <message>
        <source>it could mean %1. Write the number with its leading zeros, or the pseudonym.</source>
        <translation>%1 のいずれとも解釈できます。先頭のゼロを含めた番号か、仮名を記述してください。</translation>
    </message>
    <message>
        <source>it crashed or stalled the decoder, so it is probably damaged. Copy or export it again.</source>
        <translation>デコーダーが異常終了または停止したため、破損している可能性があります。コピーまたはエクスポートし直してください。</translation>
    </message>
    <message>
        <source>it did not come from DICOM, so a PACS has no images for its mask. Export it to a folder.</source>
        <translation>DICOM 由来ではないため、マスクに対応する画像が PACS にありません。フォルダーにエクスポートしてください。</translation>
    </message>
    <message>
        <source>it does not say where its frames lie. Export it again with positions.</source>
        <translation>フレームの位置情報がありません。位置情報を付けてエクスポートし直してください。</translation>
    </message>
    <message>
        <source>it has %1 volumes, but %2 are listed for it. Check its .bval or dataset.json.</source>
        <translation>ボリュームは %1 個ですが、%2 個と記載されています。.bval または dataset.json を確認してください。</translation>
    </message>
    <message>
        <source>it has a header and no rows. Check that it is the right file.</source>
        <translation>ヘッダーだけで行がありません。正しいファイルか確認してください。</translation>
    </message>
    <message>
        <source>it has a password. Unpack it first.</source>
        <translation>パスワードが設定されています。先に展開してください。</translation>
    </message>
    <message>
        <source>it has more cells than the header. Quote cells that hold the separator.</source>
        <translation>ヘッダーよりセルが多くなっています。区切り文字を含むセルは引用符で囲んでください。</translation>
    </message>
    <message>
        <source>it has more than 5 million cells. Divide it, or remove the columns that are not needed.</source>
        <translation>セルが500万個を超えています。分割するか、不要な列を削除してください。</translation>
    </message>
    <message>
        <source>it has no %1 T2, so its masks lie on the %2 one.</source>
        <translation>%1 T2 がないため、マスクは %2 T2 上に置かれます。</translation>
    </message>
    <message>
        <source>it has no T2, so its masks lie on its %1.</source>
        <translation>T2 がないため、マスクは %1 上に置かれます。</translation>
    </message>
    <message>
        <source>it has no case name. Fill in the &apos;case&apos; column.</source>
        <translation>症例名がありません。&apos;case&apos; 列に入力してください。</translation>
    </message>
    <message>
        <source>it has no column such as &apos;case&apos;, &apos;patient&apos; or &apos;record number&apos;. Name the column to match by.</source>
        <translation>&apos;case&apos;、&apos;patient&apos;、&apos;record number&apos; などの列がありません。照合する列を指定してください。</translation>
    </message>
    <message>
        <source>it has no ground truth to keep. Choose another method.</source>
        <translation>保持する正解マスクがありません。別の方法を選択してください。</translation>
    </message>
    <message>
        <source>it has no header with a &apos;case&apos; column. A manifest needs one; clinical fields come in as a table.</source>
        <translation>&apos;case&apos; 列を含むヘッダーがありません。マニフェストにはこの列が必要です。臨床項目は表としてインポートしてください。</translation>
    </message>
    <message>
        <source>it has no label %1. Choose from %2.</source>
        <translation>ラベル %1 がありません。%2 から選択してください。</translation>
    </message>
    <message>
        <source>it has no position in the patient, which contours need. Use dicom-seg.</source>
        <translation>輪郭に必要な患者座標系の位置情報がありません。dicom-seg を使用してください。</translation>
    </message>
    <message>
        <source>it has several pages. Save each as a file of its own.</source>
        <translation>複数のページがあります。ページごとに別のファイルに保存してください。</translation>
    </message>
    <message>
        <source>it has the column &apos;%1&apos; twice. Rename or remove one.</source>
        <translation>列 &apos;%1&apos; が重複しています。一方の名前を変更するか削除してください。</translation>
    </message>
    <message>
        <source>it has too many values to be a mask. Check that image and mask are not swapped.</source>
        <translation>マスクとしては値の種類が多すぎます。画像とマスクが逆になっていないか確認してください。</translation>
    </message>
    <message>
        <source>it holds a part of more than %1 MB. Unpack or divide it first.</source>
        <translation>%1 MB を超える要素を含んでいます。先に展開または分割してください。</translation>
    </message>
    <message>
        <source>it holds contours, which need an image to lie on. Import it into a case.</source>
        <translation>輪郭データのため、対応する画像が必要です。症例にインポートしてください。</translation>
    </message>
    <message>
        <source>it holds no settings. Add a section such as &apos;setting:&apos;.</source>
        <translation>設定がありません。&apos;setting:&apos; などのセクションを追加してください。</translation>
    </message>
    <message>
        <source>it holds several volumes. Put its .bval file beside it, or save each volume apart.</source>
        <translation>複数のボリュームがあります。.bval ファイルを同じ場所に置くか、ボリュームごとに保存してください。</translation>
    </message>
    <message>
        <source>it is DICOM without an image, so there is nothing to import.</source>
        <translation>画像を含まない DICOM のため、インポートするものがありません。</translation>
    </message>
    <message>
        <source>it is DICOM, but no SEG or RTSTRUCT. Check that image and mask are not swapped.</source>
        <translation>DICOM ですが、SEG でも RTSTRUCT でもありません。画像とマスクが逆になっていないか確認してください。</translation>
    </message>
    <message>
        <source>it is a Siemens mosaic without the private header that places its slices. Export it again with private tags kept.</source>
        <translation>スライス位置を示すプライベートヘッダーのない Siemens モザイク画像です。プライベートタグを残してエクスポートし直してください。</translation>
    </message>
    <message>
        <source>it is a copy of &apos;%1&apos;, which is used instead.</source>
        <translation>&apos;%1&apos; のコピーのため、そちらを使用します。</translation>
    </message>
    <message>
        <source>it is a mask of an examination that the study lacks. Import the images too.</source>
        <translation>研究にない検査のマスクです。画像もインポートしてください。</translation>
    </message>
    <message>
        <source>it is a mask without its image. Import the images too.</source>
        <translation>対応する画像のないマスクです。画像もインポートしてください。</translation>
    </message>
    <message>
        <source>it is a mask, and its position does not tell which case it belongs to. Name it in a manifest, or import it into its case.</source>
        <translation>マスクですが、位置情報からはどの症例のものか判別できません。マニフェストに記載するか、該当する症例にインポートしてください。</translation>
    </message>
    <message>
        <source>it is a study. Open it instead of importing it.</source>
        <translation>これは研究です。インポートせずに開いてください。</translation>
    </message>
    <message>
        <source>it is an old or protected Excel file. Save it as xlsx, without a password.</source>
        <translation>古い形式または保護された Excel ファイルです。パスワードなしの xlsx で保存してください。</translation>
    </message>
    <message>
        <source>it is cut short or damaged. Copy or export it again.</source>
        <translation>途中で切れているか破損しています。コピーまたはエクスポートし直してください。</translation>
    </message>
    <message>
        <source>it is damaged, or no kind of mask that gynseg reads. Give NIfTI, NRRD, PNG, DICOM SEG or RTSTRUCT.</source>
        <translation>破損しているか、gynseg が読み込めない形式のマスクです。NIfTI、NRRD、PNG、DICOM SEG、RTSTRUCT のいずれかを指定してください。</translation>
    </message>
    <message>
        <source>it is larger than 100 MB, which no table may be. Divide it.</source>
        <translation>表の上限である 100 MB を超えています。分割してください。</translation>
    </message>
    <message>
        <source>it is no model that gynseg exported, or it is damaged. Export it again.</source>
        <translation>gynseg がエクスポートしたモデルではないか、破損しています。エクスポートし直してください。</translation>
    </message>
    <message>
        <source>it is not UTF-8 text. Save it as &quot;CSV UTF-8&quot; or as xlsx.</source>
        <translation>UTF-8 のテキストではありません。&quot;CSV UTF-8&quot; または xlsx で保存してください。</translation>
    </message>
    <message>
        <source>it is not YAML (line %1: %2). Correct it.</source>
        <translation>YAML ではありません (%1 行目: %2)。修正してください。</translation>
    </message>
    <message>
        <source>it is not a NIfTI, NRRD, PNG, JPEG, BMP or TIFF file. Convert it to one.</source>
        <translation>NIfTI、NRRD、PNG、JPEG、BMP、TIFF のファイルではありません。いずれかに変換してください。</translation>
    </message>
    <message>
        <source>it is not a regular file. Give the images themselves.</source>
        <translation>通常のファイルではありません。画像そのものを指定してください。</translation>
    </message>
    <message>
        <source>it is not an image file. Remove it from the data set.</source>
        <translation>画像ファイルではありません。データセットから取り除いてください。</translation>
    </message>
    <message>
        <source>it is not an image that gynseg reads. Give DICOM, NIfTI, NRRD, PNG or JPEG.</source>
        <translation>gynseg が読み込める画像ではありません。DICOM、NIfTI、NRRD、PNG、JPEG のいずれかを指定してください。</translation>
    </message>
    <message>
        <source>it is now the ground truth of case %1.</source>
        <translation>症例 %1 の正解マスクになりました。</translation>
    </message>
    <message>
        <source>it is now your mask of case %1, ready to approve.</source>
        <translation>症例 %1 の自分のマスクになりました。承認できます。</translation>
    </message>
    <message>
        <source>it lacks one of the data set&apos;s channels, %1. Export it apart.</source>
        <translation>データセットのチャンネル %1 がありません。個別にエクスポートしてください。</translation>
    </message>
    <message>
        <source>it lies more than 100 folders deep, or after 2 million other files. Import it apart.</source>
        <translation>フォルダーの深さが100階層を超えるか、200万個のファイルより後にあります。個別にインポートしてください。</translation>
    </message>
    <message>
        <source>it lies within three other archives. Unpack them first.</source>
        <translation>3重のアーカイブの中にあります。先にそれらを展開してください。</translation>
    </message>
    <message>
        <source>it matches no case, pseudonym or record number. Import the images first.</source>
        <translation>一致する症例、仮名、患者 ID がありません。先に画像をインポートしてください。</translation>
    </message>
    <message>
        <source>it may show burned-in text. Confirm its scanner&apos;s blanking first (&apos;gynseg blanking&apos;).</source>
        <translation>焼き込み文字が写っている可能性があります。先に装置の黒塗りを確認してください (&apos;gynseg blanking&apos;)。</translation>
    </message>
    <message>
        <source>it names a file outside its archive. Unpack the archive first, if you trust it.</source>
        <translation>アーカイブ外のファイルを参照しています。信頼できる場合は、先にアーカイブを展開してください。</translation>
    </message>
    <message>
        <source>it names no image. Fill in a path, or remove the row.</source>
        <translation>画像が指定されていません。パスを入力するか、行を削除してください。</translation>
    </message>
    <message>
        <source>it needs more memory than one image may take. Check that it is intact.</source>
        <translation>1画像あたりの上限を超えるメモリが必要です。破損していないか確認してください。</translation>
    </message>
    <message>
        <source>it shows Doppler, which this import leaves out.</source>
        <translation>ドプラ画像のため、今回のインポートでは除かれます。</translation>
    </message>
    <message>
        <source>it shows a split screen, which this import leaves out.</source>
        <translation>分割画面のため、今回のインポートでは除かれます。</translation>
    </message>
    <message>
        <source>it unpacks to %1 files of %2 GB, far more than its size suggests. Unpack it first, if you trust it.</source>
        <translation>展開すると %1 ファイル、%2 GB になり、元のサイズに比べて大きすぎます。信頼できる場合は、先に展開してください。</translation>
    </message>
    <message>
        <source>it was made by a newer gynseg. Upgrade to import it.</source>
        <translation>新しいバージョンの gynseg で作成されています。インポートするにはアップグレードしてください。</translation>
    </message>
    <message>
        <source>it was not finished when the study was copied.</source>
        <translation>研究のコピー時点で完了していませんでした。</translation>
    </message>
    <message>
        <source>it was resized after it was calibrated, so its lengths are given in pixels.</source>
        <translation>校正後にサイズが変更されているため、長さはピクセル単位で示します。</translation>
    </message>
    <message>
        <source>its %1 and its %2 belong to different patients. Correct the row&apos;s paths.</source>
        <translation>%1 と %2 が別の患者のものです。この行のパスを修正してください。</translation>
    </message>
    <message>
        <source>its %1 does not overlap its %2. Check that it is the right series.</source>
        <translation>%1 が %2 と重なりません。正しいシリーズか確認してください。</translation>
    </message>
    <message>
        <source>its %1 has another frame of reference than its %2. Check that they line up.</source>
        <translation>%1 の基準座標系が %2 と異なります。位置が合っているか確認してください。</translation>
    </message>
    <message>
        <source>its %1 slices are unevenly spaced, so some are missing. Export the whole series again.</source>
        <translation>%1 枚のスライスの間隔が不均等で、欠落があります。シリーズ全体をエクスポートし直してください。</translation>
    </message>
    <message>
        <source>its case or patient has a control character. Type the name again.</source>
        <translation>症例名または患者名に制御文字が含まれています。名前を入力し直してください。</translation>
    </message>
    <message>
        <source>its case or patient is a name or number from its DICOM files, which exports would show. Use a study code.</source>
        <translation>症例名または患者名が DICOM ファイル内の氏名や番号と同じで、エクスポートに表示されてしまいます。研究用コードを使用してください。</translation>
    </message>
    <message>
        <source>its contours do not lie in the slices of any of the case&apos;s series. Import the series that they were drawn on.</source>
        <translation>輪郭が症例のどのシリーズのスライス上にもありません。描画に使われたシリーズをインポートしてください。</translation>
    </message>
    <message>
        <source>its dataset.json is not JSON with &apos;channel_names&apos; or &apos;modality&apos;. Correct it.</source>
        <translation>dataset.json が &apos;channel_names&apos; または &apos;modality&apos; を含む JSON ではありません。修正してください。</translation>
    </message>
    <message>
        <source>its file &apos;%1&apos; is damaged. Copy or export the series again.</source>
        <translation>ファイル &apos;%1&apos; が破損しています。シリーズをコピーまたはエクスポートし直してください。</translation>
    </message>
    <message>
        <source>its files give no b-value. Check that its DWI is the right volume.</source>
        <translation>ファイルに b 値がありません。DWI が正しいボリュームか確認してください。</translation>
    </message>
    <message>
        <source>its frames do not lie in one even stack. Export it again on the image&apos;s grid.</source>
        <translation>フレームが等間隔の1つのスタックになっていません。画像のグリッドでエクスポートし直してください。</translation>
    </message>
    <message>
        <source>its images have changed since the packet was made. Send it again.</source>
        <translation>パケットの作成後に画像が変更されています。送付し直してください。</translation>
    </message>
    <message>
        <source>its patient has withdrawn from this study. Delete these files too.</source>
        <translation>この患者は本研究への同意を撤回しています。これらのファイルも削除してください。</translation>
    </message>
    <message>
        <source>its readers have no frame in common. Choose one read, or adjudicate it.</source>
        <translation>読影者間に共通のフレームがありません。読影を1つ選ぶか、裁定してください。</translation>
    </message>
    <message>
        <source>its reads have no tumour in common. Choose one, or adjudicate it.</source>
        <translation>読影間に共通する腫瘍領域がありません。1 つを選ぶか、裁定してください。</translation>
    </message>
    <message>
        <source>its slices are shifted against each other. Export it again as one straight stack.</source>
        <translation>スライスが互いにずれています。ずれのない1つのスタックとしてエクスポートし直してください。</translation>
    </message>
    <message>
        <source>its spacing or orientation is not valid. Export it again.</source>
        <translation>間隔または方向が無効です。エクスポートし直してください。</translation>
    </message>
    <message>
        <source>its split is &apos;%1&apos;. Write train, validation or test.</source>
        <translation>分割が &apos;%1&apos; になっています。train、validation、test のいずれかを記述してください。</translation>
    </message>
    <message>
        <source>its voxels are not in one file within its folder. Save it as a single .nrrd file.</source>
        <translation>ボクセルデータが同じフォルダー内の1つのファイルにありません。単一の .nrrd ファイルで保存してください。</translation>
    </message>
    <message>
        <source>job %1 has finished. &apos;gynseg jobs list&apos; lists the others.</source>
        <translation>ジョブ %1 は終了しています。&apos;gynseg jobs list&apos; で他のジョブを確認できます。</translation>
    </message>
    <message>
        <source>job %1 has not failed. Only a failed job can be retried.</source>
        <translation>ジョブ %1 は失敗していません。再試行できるのは失敗したジョブだけです。</translation>
    </message>
    <message>
        <source>job %1 is still working on model &apos;%2&apos;. Wait for it, or cancel it.</source>
        <translation>ジョブ %1 がモデル &apos;%2&apos; を処理中です。完了を待つか、中止してください。</translation>
    </message>
    <message>
        <source>jobs are running in the study. Wait for them, or cancel them.</source>
        <translation>研究でジョブが実行中です。完了を待つか、中止してください。</translation>
    </message>
    <message>
        <source>jobs cancelled because they held these images: %1.</source>
        <translation>これらの画像を使用していたため中止したジョブ: %1。</translation>
    </message>
    <message>
        <source>kept from a conflict</source>
        <translation>競合時に保持</translation>
    </message>
    <message>
        <source>learned from %1 withdrawn patients</source>
        <translation>同意撤回した患者 %1 名を学習済み</translation>
    </message>
    <message>
        <source>left out for lack of the sequence %1 (%2 in all): %3</source>
        <translation>シーケンス %1 がないため除外 (計 %2): %3</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>%1 行目: %2</translation>
    </message>
    <message>
        <source>lines %1 and %2 give one patient two values of &apos;%3&apos;. Keep one, or match by case name.</source>
        <translation>%1 行目と %2 行目で、同じ患者の &apos;%3&apos; の値が異なります。一方だけ残すか、症例名で照合してください。</translation>
    </message>
    <message>
        <source>mask &apos;%1&apos; does not overlap %2 (their centres are %3 mm apart). Check that it was drawn on this series.</source>
        <translation>マスク &apos;%1&apos; が %2 と重なりません (中心間の距離は %3 mm)。このシリーズ上で描かれたものか確認してください。</translation>
    </message>
    <message>
        <source>mask &apos;%1&apos; falls between the voxels of %2. Check that it was drawn on this series.</source>
        <translation>マスク &apos;%1&apos; が %2 のボクセルの間に位置しています。このシリーズ上で描かれたものか確認してください。</translation>
    </message>
    <message>
        <source>mask &apos;%1&apos; has another frame of reference than %2. Check that it was drawn on this examination.</source>
        <translation>マスク &apos;%1&apos; の基準座標系が %2 と異なります。この検査で描かれたものか確認してください。</translation>
    </message>
    <message>
        <source>mask &apos;%1&apos; has no spacing or position, so it cannot be placed on %2. Save it with the image&apos;s header.</source>
        <translation>マスク &apos;%1&apos; には間隔や位置の情報がないため、%2 上に配置できません。画像のヘッダーを付けて保存してください。</translation>
    </message>
    <message>
        <source>mask &apos;%1&apos; has the labels %2. Say which are tumour (--label).</source>
        <translation>マスク &apos;%1&apos; にはラベル %2 があります。腫瘍のラベルを指定してください (--label)。</translation>
    </message>
    <message>
        <source>mask &apos;%1&apos; is %2 but %3 is %4. Check that it was drawn on this image.</source>
        <translation>マスク &apos;%1&apos; は %2 ですが、%3 は %4 です。この画像上で描かれたものか確認してください。</translation>
    </message>
    <message>
        <source>mask version %1 has lost or gained voxels.</source>
        <translation>マスクのバージョン %1 のボクセル数が変わっています。</translation>
    </message>
    <message>
        <source>mask version %1 is gone. Open the case again.</source>
        <translation>マスクのバージョン %1 がなくなっています。症例を開き直してください。</translation>
    </message>
    <message>
        <source>mean ICC %1, mean r %2</source>
        <translation>平均 ICC %1、平均 r %2</translation>
    </message>
    <message>
        <source>mirroring</source>
        <translation>反転</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>欠測</translation>
    </message>
    <message>
        <source>missing sequence</source>
        <translation>シーケンス欠落</translation>
    </message>
    <message>
        <source>mix-up (α = %1)</source>
        <translation>mix-up (α = %1)</translation>
    </message>
    <message>
        <source>modality</source>
        <translation>モダリティ</translation>
    </message>
    <message>
        <source>model &apos;%1&apos;</source>
        <translation>モデル &apos;%1&apos;</translation>
    </message>
    <message>
        <source>model &apos;%1&apos; gave no outline. Try again. %2</source>
        <translation>モデル &apos;%1&apos; から輪郭が得られませんでした。再試行してください。%2</translation>
    </message>
    <message>
        <source>model &apos;%1&apos; has been removed for good since, and stays out.</source>
        <translation>モデル「%1」はその後完全に削除されたため、復元されません。</translation>
    </message>
    <message>
        <source>model &apos;%1&apos; has learned from every approved training mask. Approve more first.</source>
        <translation>モデル &apos;%1&apos; は承認済みの学習用マスクをすべて学習済みです。先にマスクを追加で承認してください。</translation>
    </message>
    <message>
        <source>model &apos;%1&apos; has learned from every test patient. Import other patients to score it on.</source>
        <translation>モデル &apos;%1&apos; はテスト患者をすべて学習済みです。評価用に別の患者をインポートしてください。</translation>
    </message>
    <message>
        <source>model &apos;%1&apos; has no earlier model here to be compared with.</source>
        <translation>モデル &apos;%1&apos; には、比較できる以前のモデルがこの研究にありません。</translation>
    </message>
    <message>
        <source>model &apos;%1&apos; has no out-of-fold predictions. Train it again.</source>
        <translation>モデル &apos;%1&apos; にはフォールド外予測がありません。学習し直してください。</translation>
    </message>
    <message>
        <source>model &apos;%1&apos; has no result %2. &apos;gynseg results&apos; lists them.</source>
        <translation>モデル &apos;%1&apos; に結果 %2 はありません。&apos;gynseg results&apos; で一覧を確認できます。</translation>
    </message>
    <message>
        <source>model &apos;%1&apos; learned from patients who have withdrawn since: %2.</source>
        <translation>モデル &apos;%1&apos; は、その後に同意を撤回した患者のデータで学習しています: %2。</translation>
    </message>
    <message>
        <source>model &apos;%1&apos; outlines what a reader marks, and predicts nothing by itself. Score it with &apos;gynseg assist simulate&apos;.</source>
        <translation>モデル &apos;%1&apos; は読影者が示した部分の輪郭を描くもので、単独では予測しません。&apos;gynseg assist simulate&apos; で評価してください。</translation>
    </message>
    <message>
        <source>model &apos;%1&apos; takes no prompts. Train one with the recipe promptable.</source>
        <translation>モデル &apos;%1&apos; はプロンプトに対応していません。レシピ promptable でモデルを学習してください。</translation>
    </message>
    <message>
        <source>model &apos;%1&apos; was replaced while it predicted. Predict again.</source>
        <translation>モデル &apos;%1&apos; は予測中に置き換えられました。予測し直してください。</translation>
    </message>
    <message>
        <source>model &apos;%1&apos; was trained on whole frames, and takes no box. Use it without one.</source>
        <translation>モデル &apos;%1&apos; はフレーム全体で学習しており、ボックスには対応していません。ボックスなしで使用してください。</translation>
    </message>
    <message>
        <source>moderate</source>
        <translation>中等度</translation>
    </message>
    <message>
        <source>ms a slice: median</source>
        <translation>ms/スライス: 中央値</translation>
    </message>
    <message>
        <source>n</source>
        <translation>n</translation>
    </message>
    <message>
        <source>no</source>
        <translation>いいえ</translation>
    </message>
    <message>
        <source>no case has &apos;%1&apos; as its %2. Use some of: %3.</source>
        <translation>%2 が &apos;%1&apos; の症例はありません。次の値から選択してください: %3。</translation>
    </message>
    <message>
        <source>no case has a field &apos;%1&apos;. &apos;gynseg cases&apos; lists them.</source>
        <translation>項目 &apos;%1&apos; を持つ症例はありません。&apos;gynseg cases&apos; で一覧を確認できます。</translation>
    </message>
    <message>
        <source>no case has both a mask (%1) and the sequence &apos;%2&apos;. &apos;gynseg cases&apos; lists what they have.</source>
        <translation>マスク (%1) とシーケンス &apos;%2&apos; の両方を持つ症例はありません。&apos;gynseg cases&apos; で内容を確認できます。</translation>
    </message>
    <message>
        <source>no case has ground truth to train on. Approve masks, or import a manifest with masks.</source>
        <translation>学習に使える正解マスクを持つ症例がありません。マスクを承認するか、マスク付きのマニフェストをインポートしてください。</translation>
    </message>
    <message>
        <source>no case has the field &apos;%1&apos;. &apos;gynseg cases&apos; lists the fields.</source>
        <translation>項目 &apos;%1&apos; を持つ症例はありません。&apos;gynseg cases&apos; で項目を確認できます。</translation>
    </message>
    <message>
        <source>no case has the imported field &apos;%1&apos;. &apos;gynseg cases&apos; lists the fields.</source>
        <translation>インポートした項目 &apos;%1&apos; を持つ症例はありません。&apos;gynseg cases&apos; で項目を確認できます。</translation>
    </message>
    <message>
        <source>no case with ground truth has the recipe&apos;s %1, so the inputs are %2.</source>
        <translation>正解マスクのある症例にはレシピの %1 がないため、入力は %2 になります。</translation>
    </message>
    <message>
        <source>no case with ground truth has the sequences %1. &apos;gynseg cases&apos; lists those they have.</source>
        <translation>正解マスクのある症例にはシーケンス %1 がありません。&apos;gynseg cases&apos; で各症例のシーケンスを確認できます。</translation>
    </message>
    <message>
        <source>no cases of %1 are pictured. Frames are shown once their blanking is confirmed, and never during your own blinded read.</source>
        <translation>%1 の症例画像は掲載されていません。フレームは黒塗りの確認後に表示され、自分の盲検読影中は表示されません。</translation>
    </message>
    <message>
        <source>no column holds paths of image files. Add one for each sequence.</source>
        <translation>画像ファイルのパスを含む列がありません。シーケンスごとに列を追加してください。</translation>
    </message>
    <message>
        <source>no examination on the PACS matches. Try the query with &apos;gynseg pacs find&apos;.</source>
        <translation>PACS に該当する検査がありません。&apos;gynseg pacs find&apos; で検索条件を試してください。</translation>
    </message>
    <message>
        <source>no feature has an ICC of at least %1. Choose a lower limit.</source>
        <translation>ICC が %1 以上の特徴量はありません。下限を下げてください。</translation>
    </message>
    <message>
        <source>no frame of case %1 is read. Outline one, or say that no tumour is visible.</source>
        <translation>症例 %1 には読影済みのフレームがありません。いずれかに輪郭を描くか、腫瘍を認めないと指定してください。</translation>
    </message>
    <message>
        <source>no frame was waiting. To blank more in the confirmed ones, add --again.</source>
        <translation>確認待ちのフレームはありませんでした。確認済みのフレームをさらに黒塗りするには --again を付けてください。</translation>
    </message>
    <message>
        <source>no image in &apos;%1&apos; can be read. Give DICOM, NIfTI, NRRD, PNG or JPEG.</source>
        <translation>&apos;%1&apos; に読み込める画像がありません。DICOM、NIfTI、NRRD、PNG、JPEG のいずれかを指定してください。</translation>
    </message>
    <message>
        <source>no mask</source>
        <translation>マスクなし</translation>
    </message>
    <message>
        <source>no model makes suggestions. Train one, or choose one with &apos;gynseg assist suggest&apos;.</source>
        <translation>提案を行うモデルがありません。学習するか、&apos;gynseg assist suggest&apos; で選択してください。</translation>
    </message>
    <message>
        <source>no reader is named. Name at least one.</source>
        <translation>読影者が指定されていません。1名以上指定してください。</translation>
    </message>
    <message>
        <source>no row of &apos;%1&apos; could be measured; %2</source>
        <translation>&apos;%1&apos; のどの行も計測できませんでした。%2</translation>
    </message>
    <message>
        <source>no scan sector was found in case %1. Blank it with rectangles alone.</source>
        <translation>症例 %1 で走査領域が見つかりませんでした。矩形だけで黒塗りしてください。</translation>
    </message>
    <message>
        <source>no scored case has a field &apos;%1&apos;. Use one of %2.</source>
        <translation>評価済みの症例に項目 &apos;%1&apos; はありません。%2 のいずれかを使用してください。</translation>
    </message>
    <message>
        <source>no series has a description like &apos;%1&apos;. &apos;gynseg inspect&apos; lists them.</source>
        <translation>&apos;%1&apos; に該当する説明を持つシリーズはありません。&apos;gynseg inspect&apos; で一覧を確認できます。</translation>
    </message>
    <message>
        <source>no snapshot was taken: %1</source>
        <translation>スナップショットは作成されませんでした: %1</translation>
    </message>
    <message>
        <source>no test case has ground truth to score against. Approve masks of test patients, or import some.</source>
        <translation>評価に使える正解マスクを持つテスト症例がありません。テスト患者のマスクを承認するか、インポートしてください。</translation>
    </message>
    <message>
        <source>no value in its column &apos;%1&apos; is a case, pseudonym or record number of this study. Name the right column.</source>
        <translation>列 &apos;%1&apos; には、この研究の症例、仮名、患者 ID に該当する値がありません。正しい列を指定してください。</translation>
    </message>
    <message>
        <source>noise</source>
        <translation>ノイズ</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>none of these cases has a tumour that model &apos;%1&apos; has not learned from. Choose others.</source>
        <translation>これらの症例には、モデル &apos;%1&apos; が未学習の腫瘍がありません。別の症例を選択してください。</translation>
    </message>
    <message>
        <source>none of these cases has reads to settle. Assign some first.</source>
        <translation>これらの症例には確定する読影がありません。先に割り当ててください。</translation>
    </message>
    <message>
        <source>none of these cases has such a mask. Approve, draw or predict some first.</source>
        <translation>これらの症例には該当するマスクがありません。先に承認、描画、または予測してください。</translation>
    </message>
    <message>
        <source>none of these cases has the sequence &apos;%1&apos;. &apos;gynseg cases&apos; lists those they have.</source>
        <translation>これらの症例にはシーケンス &apos;%1&apos; がありません。&apos;gynseg cases&apos; で各症例のシーケンスを確認できます。</translation>
    </message>
    <message>
        <source>none of these cases has the sequences %1 that model &apos;%2&apos; needs. Choose another model.</source>
        <translation>これらの症例には、モデル &apos;%2&apos; に必要なシーケンス %1 がありません。別のモデルを選択してください。</translation>
    </message>
    <message>
        <source>nothing is marked. Give a box, or a click inside the tumour.</source>
        <translation>何も指定されていません。ボックスか、腫瘍内のクリックを指定してください。</translation>
    </message>
    <message>
        <source>nothing was exported; case %1 (1 of %2 skipped): %3</source>
        <translation>何もエクスポートされませんでした。症例 %1 (スキップした %2 件中の1件): %3</translation>
    </message>
    <message>
        <source>nothing was imported; &apos;%1&apos; (1 of %2 skipped): %3</source>
        <translation>何もインポートされませんでした。&apos;%1&apos; (スキップした %2 件中の1件): %3</translation>
    </message>
    <message>
        <source>nothing was merged; case %1: %2</source>
        <translation>何も統合されませんでした。症例 %1: %2</translation>
    </message>
    <message>
        <source>nothing was sent; case %1: %2</source>
        <translation>何も送信されませんでした。症例 %1: %2</translation>
    </message>
    <message>
        <source>nothing was settled; case %1: %2</source>
        <translation>何も確定されませんでした。症例 %1: %2</translation>
    </message>
    <message>
        <source>number of slices</source>
        <translation>スライス数</translation>
    </message>
    <message>
        <source>objects that the PACS could not send, such as those that are no MR, CT or ultrasound: %1.</source>
        <translation>PACS が送信できなかったオブジェクト（MR、CT、超音波以外のものなど）: %1。</translation>
    </message>
    <message>
        <source>odd geometry</source>
        <translation>異常なジオメトリ</translation>
    </message>
    <message>
        <source>on new cases, all folds of the old model stand against one fold of the new.</source>
        <translation>新しい症例では、旧モデルの全フォールドと新モデルの1フォールドを比較しています。</translation>
    </message>
    <message>
        <source>out of fold</source>
        <translation>フォールド外</translation>
    </message>
    <message>
        <source>own repeat</source>
        <translation>本人の再読影</translation>
    </message>
    <message>
        <source>p</source>
        <translation>p</translation>
    </message>
    <message>
        <source>p, Wilcoxon</source>
        <translation>p、Wilcoxon</translation>
    </message>
    <message>
        <source>patient</source>
        <translation>患者</translation>
    </message>
    <message>
        <source>patient %1 is in the %2 set already, and cannot also be in the %3 set. Give all their cases one split.</source>
        <translation>患者 %1 は既に %2 セットに属しており、%3 セットには入れられません。この患者の全症例に同じ分割を指定してください。</translation>
    </message>
    <message>
        <source>patients who have withdrawn since, and stay out: %1.</source>
        <translation>その後に同意を撤回したため、除外されたままの患者: %1。</translation>
    </message>
    <message>
        <source>paused</source>
        <translation>一時停止中</translation>
    </message>
    <message>
        <source>pixel width over height</source>
        <translation>ピクセルの幅/高さ比</translation>
    </message>
    <message>
        <source>pixels</source>
        <translation>ピクセル</translation>
    </message>
    <message>
        <source>poor</source>
        <translation>不良</translation>
    </message>
    <message>
        <source>queued</source>
        <translation>待機中</translation>
    </message>
    <message>
        <source>radiomics agreement is left out: %1</source>
        <translation>ラジオミクスの一致度は省略されています: %1</translation>
    </message>
    <message>
        <source>read %1</source>
        <translation>読影 %1 回目</translation>
    </message>
    <message>
        <source>read by you</source>
        <translation>読影済み</translation>
    </message>
    <message>
        <source>reader %1</source>
        <translation>読影者 %1</translation>
    </message>
    <message>
        <source>reader %1, first approval</source>
        <translation>読影者 %1、初回承認</translation>
    </message>
    <message>
        <source>readers</source>
        <translation>読影者</translation>
    </message>
    <message>
        <source>reading</source>
        <translation>読影中</translation>
    </message>
    <message>
        <source>reason</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>recipe &apos;%1&apos; is not a JSON object in UTF-8 (line %2: %3). Correct it.</source>
        <translation>レシピ &apos;%1&apos; は UTF-8 の JSON オブジェクトではありません (%2 行目: %3)。修正してください。</translation>
    </message>
    <message>
        <source>recipe: %1</source>
        <translation>レシピ: %1</translation>
    </message>
    <message>
        <source>rejected</source>
        <translation>却下</translation>
    </message>
    <message>
        <source>replaced</source>
        <translation>置換済み</translation>
    </message>
    <message>
        <source>resampling would give this region more than 200 million voxels. Use a larger &apos;resampledPixelSpacing&apos;.</source>
        <translation>リサンプリングすると、この領域は2億ボクセルを超えます。&apos;resampledPixelSpacing&apos; を大きくしてください。</translation>
    </message>
    <message>
        <source>rotation by up to %1°</source>
        <translation>最大 %1° の回転</translation>
    </message>
    <message>
        <source>running</source>
        <translation>実行中</translation>
    </message>
    <message>
        <source>sagittal</source>
        <translation>矢状断</translation>
    </message>
    <message>
        <source>same image</source>
        <translation>同一画像</translation>
    </message>
    <message>
        <source>sbatch does not run on this machine. Train from one that can submit to the cluster.</source>
        <translation>このマシンでは sbatch を実行できません。クラスターにジョブを投入できるマシンから学習してください。</translation>
    </message>
    <message>
        <source>scaling</source>
        <translation>拡大縮小</translation>
    </message>
    <message>
        <source>sequences</source>
        <translation>シーケンス</translation>
    </message>
    <message>
        <source>series %1 (%2 files) is left out, because %3</source>
        <translation>シリーズ %1 (%2 ファイル) は除かれます。理由: %3</translation>
    </message>
    <message>
        <source>set</source>
        <translation>セット</translation>
    </message>
    <message>
        <source>shading</source>
        <translation>輝度むら</translation>
    </message>
    <message>
        <source>shifted by %1</source>
        <translation>%1 移動</translation>
    </message>
    <message>
        <source>shifts</source>
        <translation>平行移動</translation>
    </message>
    <message>
        <source>shrunk by %1</source>
        <translation>%1 収縮</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>スキップ済み</translation>
    </message>
    <message>
        <source>slice distance</source>
        <translation>スライス間隔</translation>
    </message>
    <message>
        <source>some frames may show burned-in text, which must not reach a cluster. Confirm their blanking first (&apos;gynseg blanking&apos;).</source>
        <translation>一部のフレームに焼き込み文字が写っている可能性があり、クラスターには送れません。先に黒塗りを確認してください (&apos;gynseg blanking&apos;)。</translation>
    </message>
    <message>
        <source>some of its %1 slice positions have more images than others, so a slice is missing or doubled. Export the whole series again.</source>
        <translation>%1 個のスライス位置で画像数がそろっておらず、スライスの欠落または重複があります。シリーズ全体をエクスポートし直してください。</translation>
    </message>
    <message>
        <source>some patients have several cases, so intervals resample patients.</source>
        <translation>複数の症例を持つ患者がいるため、信頼区間は患者単位の再標本化で求めています。</translation>
    </message>
    <message>
        <source>split by image; patient overlap unknown.</source>
        <translation>画像単位の分割です。患者の重複は不明です。</translation>
    </message>
    <message>
        <source>status</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>stored data is damaged. Run &apos;gynseg verify&apos; on the study.</source>
        <translation>保存データが破損しています。研究に対して &apos;gynseg verify&apos; を実行してください。</translation>
    </message>
    <message>
        <source>study.sqlite is damaged: %1.</source>
        <translation>study.sqlite が破損しています: %1。</translation>
    </message>
    <message>
        <source>synthetic data: these figures say nothing about real patients.</source>
        <translation>合成データ: これらの数値は実際の患者について何も示しません。</translation>
    </message>
    <message>
        <source>t-test</source>
        <translation>t 検定</translation>
    </message>
    <message>
        <source>test</source>
        <translation>テスト</translation>
    </message>
    <message>
        <source>test cases left out because model &apos;%1&apos; has learned from their patient or image: %2.</source>
        <translation>モデル &apos;%1&apos; がその患者または画像を学習済みのため除外したテスト症例: %2。</translation>
    </message>
    <message>
        <source>test cases left out because not every model can predict them: %1.</source>
        <translation>予測できないモデルがあるため除外したテスト症例: %1。</translation>
    </message>
    <message>
        <source>test cases left out for lack of ground truth: %1.</source>
        <translation>正解マスクがないため除外したテスト症例: %1。</translation>
    </message>
    <message>
        <source>the %1 cannot be computed without all diffusion images. Export them again.</source>
        <translation>拡散強調画像がすべてそろわないと %1 を計算できません。エクスポートし直してください。</translation>
    </message>
    <message>
        <source>the %1 of case %2</source>
        <translation>症例 %2 の %1</translation>
    </message>
    <message>
        <source>the &apos;base&apos; of recipe &apos;%1&apos; is not built in. Use one of %2.</source>
        <translation>レシピ &apos;%1&apos; の &apos;base&apos; は組み込みのものではありません。%2 のいずれかを使用してください。</translation>
    </message>
    <message>
        <source>the PACS at %1 refused or broke off %2. Ask its administrator to allow it for this AE title.</source>
        <translation>%1 の PACS が %2 を拒否または中断しました。この AE タイトルに許可するよう管理者に依頼してください。</translation>
    </message>
    <message>
        <source>the STAPLE estimate from several reads</source>
        <translation>複数の読影からの STAPLE 推定</translation>
    </message>
    <message>
        <source>the audit trail was altered at entry %1.</source>
        <translation>監査証跡が記録 %1 で改変されています。</translation>
    </message>
    <message>
        <source>the backup lacks the identities, which only their owner can read.</source>
        <translation>識別情報は所有者しか読み取れないため、バックアップに含まれていません。</translation>
    </message>
    <message>
        <source>the bin has no model &apos;%1&apos;. &apos;gynseg bin list&apos; lists what it has.</source>
        <translation>ごみ箱にモデル &apos;%1&apos; はありません。&apos;gynseg bin list&apos; で中身を確認できます。</translation>
    </message>
    <message>
        <source>the box lies outside case %1, which has %2x%3 pixels. Give one inside it.</source>
        <translation>ボックスが症例 %1 (%2x%3 ピクセル) の外にあります。内側に指定してください。</translation>
    </message>
    <message>
        <source>the case was removed from the study meanwhile. Choose another.</source>
        <translation>この症例は処理中に研究から削除されました。別の症例を選択してください。</translation>
    </message>
    <message>
        <source>the cluster ended the job without a result. See &apos;gynseg jobs log&apos;; retrying goes on from the last checkpoint.</source>
        <translation>クラスターが結果なしでジョブを終了しました。&apos;gynseg jobs log&apos; を参照してください。再試行すると最後のチェックポイントから続行します。</translation>
    </message>
    <message>
        <source>the cohort has no column &apos;%1&apos;. Use one of %2.</source>
        <translation>コホートに列 &apos;%1&apos; はありません。%2 のいずれかを使用してください。</translation>
    </message>
    <message>
        <source>the dates in &apos;%1&apos; could start with the day or the month (line %2), so they are kept as written. Write them as YYYY-MM-DD.</source>
        <translation>&apos;%1&apos; の日付は日と月のどちらが先か判別できないため (%2 行目)、記載のまま保持します。YYYY-MM-DD で記述してください。</translation>
    </message>
    <message>
        <source>the device ran out of memory, even with the smallest batches. Lower the recipe&apos;s resolution or cacheGB.</source>
        <translation>最小のバッチでもデバイスのメモリが不足しました。レシピの解像度か cacheGB を下げてください。</translation>
    </message>
    <message>
        <source>the encoder of %1 started from scratch.</source>
        <translation>%1 のエンコーダーは事前学習なしで開始しました。</translation>
    </message>
    <message>
        <source>the encoder starts from scratch, for lack of the weights %1. Allow their download, or give a folder with them.</source>
        <translation>重み %1 がないため、エンコーダーは事前学習なしで開始します。ダウンロードを許可するか、重みのあるフォルダーを指定してください。</translation>
    </message>
    <message>
        <source>the experiment has more than %1 models. Vary less.</source>
        <translation>実験のモデルが %1 個を超えています。変化させる条件を減らしてください。</translation>
    </message>
    <message>
        <source>the feature %1 %2</source>
        <translation>特徴量 %1 %2</translation>
    </message>
    <message>
        <source>the feature class %1</source>
        <translation>特徴量クラス %1</translation>
    </message>
    <message>
        <source>the file</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>the ground truth reaches the outer %1% of the slices, where the model never predicts (%2 in all): %3</source>
        <translation>正解マスクが、モデルの予測しないスライス外周 %1% に達しています (計 %2): %3</translation>
    </message>
    <message>
        <source>the image type %1</source>
        <translation>画像タイプ %1</translation>
    </message>
    <message>
        <source>the images of case %1 changed while it was predicted. Predict again.</source>
        <translation>予測中に症例 %1 の画像が変更されました。もう一度予測してください。</translation>
    </message>
    <message>
        <source>the last entries of the audit trail were removed.</source>
        <translation>監査証跡の末尾の記録が削除されています。</translation>
    </message>
    <message>
        <source>the loss diverged at step %1. Lower the recipe&apos;s learning rates.</source>
        <translation>ステップ %1 で損失が発散しました。レシピの学習率を下げてください。</translation>
    </message>
    <message>
        <source>the majority of several reads</source>
        <translation>複数の読影の多数決</translation>
    </message>
    <message>
        <source>the mask is empty</source>
        <translation>マスクが空</translation>
    </message>
    <message>
        <source>the masks of %1 stay in the packet, which is for %2. Export and import them as files.</source>
        <translation>パケットは %2 宛てのため、%1 のマスクはパケット内に残ります。ファイルとしてエクスポートし、インポートしてください。</translation>
    </message>
    <message>
        <source>the masks of case %1 lie on its %2. Use &apos;gynseg mask import&apos; for this one.</source>
        <translation>症例 %1 のマスクは %2 上にあります。このマスクには &apos;gynseg mask import&apos; を使用してください。</translation>
    </message>
    <message>
        <source>the model finds nothing there. Mark another place.</source>
        <translation>モデルはその位置で何も検出しませんでした。別の位置を指定してください。</translation>
    </message>
    <message>
        <source>the model has no name. Give it one.</source>
        <translation>モデルに名前がありません。名前を付けてください。</translation>
    </message>
    <message>
        <source>the model learned from boxes, and is scored here on whole frames.</source>
        <translation>このモデルはボックスで学習していますが、ここではフレーム全体で評価しています。</translation>
    </message>
    <message>
        <source>the model&apos;s weights do not fit its network at &apos;%1&apos;. Train the model again.</source>
        <translation>モデルの重みが &apos;%1&apos; でネットワークと一致しません。モデルを学習し直してください。</translation>
    </message>
    <message>
        <source>the prediction does not fit case %1. Predict it again.</source>
        <translation>予測が症例 %1 と一致しません。予測し直してください。</translation>
    </message>
    <message>
        <source>the prediction was replaced meanwhile. Try again.</source>
        <translation>予測が途中で置き換えられました。再試行してください。</translation>
    </message>
    <message>
        <source>the recipe has both &apos;steps&apos; and &apos;epochs&apos;. Set one of them to 0.</source>
        <translation>レシピに &apos;steps&apos; と &apos;epochs&apos; の両方があります。一方を 0 にしてください。</translation>
    </message>
    <message>
        <source>the recipe has no loss. Give &apos;crossEntropyWeight&apos; or &apos;diceWeight&apos;.</source>
        <translation>レシピに損失がありません。&apos;crossEntropyWeight&apos; または &apos;diceWeight&apos; を指定してください。</translation>
    </message>
    <message>
        <source>the recipe trains for no time. Give &apos;steps&apos; or &apos;epochs&apos;.</source>
        <translation>レシピの学習量が 0 です。&apos;steps&apos; または &apos;epochs&apos; を指定してください。</translation>
    </message>
    <message>
        <source>the recipe&apos;s &apos;%1&apos; has the wrong form. Write it like %2.</source>
        <translation>レシピの &apos;%1&apos; の形式が正しくありません。%2 のように記述してください。</translation>
    </message>
    <message>
        <source>the recipe&apos;s &apos;%1&apos; is out of range. Give a number from %2 to %3.</source>
        <translation>レシピの &apos;%1&apos; が範囲外です。%2～%3 の数値を指定してください。</translation>
    </message>
    <message>
        <source>the recipe&apos;s &apos;%1&apos; is out of range. Give whole numbers from %2 to %3.</source>
        <translation>レシピの &apos;%1&apos; が範囲外です。%2～%3 の整数を指定してください。</translation>
    </message>
    <message>
        <source>the recipe&apos;s &apos;pretrained&apos; is no name on Hugging Face. Write it like timm/resnet34.a1_in1k, or leave it empty.</source>
        <translation>レシピの &apos;pretrained&apos; は Hugging Face 上の名前ではありません。timm/resnet34.a1_in1k のように記述するか、空にしてください。</translation>
    </message>
    <message>
        <source>the recipe&apos;s &apos;sequences&apos; has the wrong form. Write it like [&quot;T2&quot;, &quot;ADC&quot;].</source>
        <translation>レシピの &apos;sequences&apos; の形式が正しくありません。[&quot;T2&quot;, &quot;ADC&quot;] のように記述してください。</translation>
    </message>
    <message>
        <source>the recipe&apos;s &apos;widths&apos; and &apos;blocks&apos; do not match. Give both 1 to 8 numbers, one a level, or leave both empty.</source>
        <translation>レシピの &apos;widths&apos; と &apos;blocks&apos; が対応していません。両方に各階層1つずつ 1～8 個の数値を指定するか、両方を空にしてください。</translation>
    </message>
    <message>
        <source>the region has one grey level; use a smaller bin width, unless it is flat</source>
        <translation>領域の階調が1つだけです。均一な領域でなければ、ビン幅を小さくしてください</translation>
    </message>
    <message>
        <source>the region&apos;s intensities, from %1 to %2, would fall into %L3 grey levels. Use a bin width of about %4, or a bin count of 64.</source>
        <translation>領域の信号値 (%1～%2) は %L3 階調になります。ビン幅を約 %4 にするか、ビン数を 64 にしてください。</translation>
    </message>
    <message>
        <source>the region&apos;s size or shape does not define them</source>
        <translation>領域の大きさや形状からは定義できません</translation>
    </message>
    <message>
        <source>the row names no %1. Fill it in.</source>
        <translation>この行には %1 の指定がありません。入力してください。</translation>
    </message>
    <message>
        <source>the series hardly overlap, so they cannot be registered. Check that they are from one examination.</source>
        <translation>シリーズがほとんど重ならないため、位置合わせできません。同じ検査のものか確認してください。</translation>
    </message>
    <message>
        <source>the settings leave too few voxels of the mask</source>
        <translation>この設定ではマスクのボクセルがほとんど残りません</translation>
    </message>
    <message>
        <source>the split cannot be drawn again, because a model depends on it. Start another study for another split.</source>
        <translation>この分割に依存するモデルがあるため、分割をやり直せません。別の分割には新しい研究を作成してください。</translation>
    </message>
    <message>
        <source>the split is frozen with other options. Repeat those to place new patients, or overwrite it before any training.</source>
        <translation>分割は別のオプションで固定されています。新しい患者を割り付けるには同じオプションを指定するか、学習の前に上書きしてください。</translation>
    </message>
    <message>
        <source>the split was changed by someone else meanwhile. Try again.</source>
        <translation>分割が途中で他のユーザーに変更されました。再試行してください。</translation>
    </message>
    <message>
        <source>the state before is kept as &apos;%1&apos;.</source>
        <translation>以前の状態は &apos;%1&apos; として保持されています。</translation>
    </message>
    <message>
        <source>the study has a case %1 with other images. Give this one another name.</source>
        <translation>研究には、別の画像を持つ症例 %1 があります。この症例には別の名前を付けてください。</translation>
    </message>
    <message>
        <source>the study has a model &apos;%1&apos; already. Choose another name, or overwrite it.</source>
        <translation>研究には既にモデル &apos;%1&apos; があります。別の名前を選ぶか、上書きしてください。</translation>
    </message>
    <message>
        <source>the study has a structure &apos;%1&apos; already. Choose another name.</source>
        <translation>研究には既に構造 &apos;%1&apos; があります。別の名前にしてください。</translation>
    </message>
    <message>
        <source>the study has an experiment &apos;%1&apos; already. Choose another name, or overwrite it.</source>
        <translation>研究には既に実験 &apos;%1&apos; があります。別の名前を選ぶか、上書きしてください。</translation>
    </message>
    <message>
        <source>the study has another model &apos;%1&apos;. Delete that one first.</source>
        <translation>研究には別のモデル &apos;%1&apos; があります。先にそちらを削除してください。</translation>
    </message>
    <message>
        <source>the study has case %1 under patient %2. Correct the patient, or rename the case.</source>
        <translation>研究では症例 %1 が患者 %2 に登録されています。患者を修正するか、症例名を変更してください。</translation>
    </message>
    <message>
        <source>the study has faults (%1). Restore it from a backup.</source>
        <translation>研究に異常があります (%1)。バックアップから復元してください。</translation>
    </message>
    <message>
        <source>the study has no %1 cases. Import some, split its patients, or select others.</source>
        <translation>研究に %1 の症例がありません。インポートするか、患者を分割するか、別の症例を選択してください。</translation>
    </message>
    <message>
        <source>the study has no case &apos;%1&apos;. &apos;gynseg cases&apos; lists them.</source>
        <translation>研究に症例 &apos;%1&apos; はありません。&apos;gynseg cases&apos; で一覧を確認できます。</translation>
    </message>
    <message>
        <source>the study has no experiment &apos;%1&apos;. &apos;gynseg experiment list&apos; lists them.</source>
        <translation>研究に実験 &apos;%1&apos; はありません。&apos;gynseg experiment list&apos; で一覧を確認できます。</translation>
    </message>
    <message>
        <source>the study has no frames from &apos;%1&apos;. &apos;gynseg blanking list&apos; lists the scanners.</source>
        <translation>研究に &apos;%1&apos; のフレームはありません。&apos;gynseg blanking list&apos; で装置の一覧を確認できます。</translation>
    </message>
    <message>
        <source>the study has no grouping &apos;%1&apos;. Give it groups to make one.</source>
        <translation>研究に分類 &apos;%1&apos; はありません。作成するにはグループを指定してください。</translation>
    </message>
    <message>
        <source>the study has no job %1. &apos;gynseg jobs list&apos; lists them.</source>
        <translation>研究にジョブ %1 はありません。&apos;gynseg jobs list&apos; で一覧を確認できます。</translation>
    </message>
    <message>
        <source>the study has no masks by &apos;%1&apos;. Use one of %2.</source>
        <translation>研究に &apos;%1&apos; のマスクはありません。%2 のいずれかを使用してください。</translation>
    </message>
    <message>
        <source>the study has no model &apos;%1&apos;. Train it, or see &apos;gynseg model list&apos;.</source>
        <translation>研究にモデル &apos;%1&apos; はありません。学習するか、&apos;gynseg model list&apos; を参照してください。</translation>
    </message>
    <message>
        <source>the study has no model to report on. Train one first.</source>
        <translation>研究にレポート対象のモデルがありません。先に学習してください。</translation>
    </message>
    <message>
        <source>the study has no patient &apos;%1&apos;. &apos;gynseg cases&apos; lists each case&apos;s patient.</source>
        <translation>研究に患者 &apos;%1&apos; はいません。&apos;gynseg cases&apos; で各症例の患者を確認できます。</translation>
    </message>
    <message>
        <source>the study has no patients to split. Import cases first.</source>
        <translation>研究に分割する患者がいません。先に症例をインポートしてください。</translation>
    </message>
    <message>
        <source>the study has no structure &apos;%1&apos;. It has %2.</source>
        <translation>研究に構造 &apos;%1&apos; はありません。ある構造は %2 です。</translation>
    </message>
    <message>
        <source>the study has no such case. Merge the packet into the study that made it.</source>
        <translation>研究に該当する症例がありません。パケットは作成元の研究に統合してください。</translation>
    </message>
    <message>
        <source>the study has no view &apos;%1&apos;. &apos;gynseg cohort views&apos; lists them.</source>
        <translation>研究にビュー &apos;%1&apos; はありません。&apos;gynseg cohort views&apos; で一覧を確認できます。</translation>
    </message>
    <message>
        <source>the study&apos;s patient %1 has another record number. Give this patient another code.</source>
        <translation>研究の患者 %1 は患者 ID が異なります。この患者には別のコードを付けてください。</translation>
    </message>
    <message>
        <source>the temporary folder has no room for its files. Unpack it elsewhere first.</source>
        <translation>一時フォルダーにファイルを置く空きがありません。先に別の場所で展開してください。</translation>
    </message>
    <message>
        <source>the test and validation shares leave nobody to train on. Lower them.</source>
        <translation>このテストと検証の割合では、学習用の患者が残りません。割合を下げてください。</translation>
    </message>
    <message>
        <source>the test cases changed meanwhile. Try again.</source>
        <translation>テスト症例が途中で変更されました。再試行してください。</translation>
    </message>
    <message>
        <source>the training of &apos;%1&apos; failed: %2</source>
        <translation>&apos;%1&apos; の学習に失敗しました: %2</translation>
    </message>
    <message>
        <source>the tumour keeps its name, since models learn it. Add another structure.</source>
        <translation>腫瘍はモデルの学習対象のため、名前を変更できません。別の構造を追加してください。</translation>
    </message>
    <message>
        <source>the view has no name. Give it one.</source>
        <translation>ビューに名前がありません。名前を付けてください。</translation>
    </message>
    <message>
        <source>the worker stopped without a result, perhaps for lack of memory. See &apos;%1&apos;.</source>
        <translation>ワーカーが結果なしで停止しました。メモリ不足の可能性があります。&apos;%1&apos; を参照してください。</translation>
    </message>
    <message>
        <source>there are no files to import. Give a folder of images, or a manifest.</source>
        <translation>インポートするファイルがありません。画像のフォルダーかマニフェストを指定してください。</translation>
    </message>
    <message>
        <source>there are no weights at &apos;%1&apos;. Give timm&apos;s model.safetensors, or its folder.</source>
        <translation>&apos;%1&apos; に重みがありません。timm の model.safetensors かそのフォルダーを指定してください。</translation>
    </message>
    <message>
        <source>there is no %1 &apos;%2&apos;. Use one of %3.</source>
        <translation>%1 &apos;%2&apos; はありません。%3 のいずれかを使用してください。</translation>
    </message>
    <message>
        <source>there is no OpenGL 3.2 here.</source>
        <translation>この環境では OpenGL 3.2 を使用できません。</translation>
    </message>
    <message>
        <source>there is no device &apos;%1&apos;. Use auto, cpu, cuda or cuda:N.</source>
        <translation>デバイス &apos;%1&apos; はありません。auto、cpu、cuda、cuda:N のいずれかを使用してください。</translation>
    </message>
    <message>
        <source>there is no feature &apos;%1&apos;. Give a name such as %2.</source>
        <translation>特徴量 &apos;%1&apos; はありません。%2 のような名前を指定してください。</translation>
    </message>
    <message>
        <source>there is no format &apos;%1&apos;. Use one of %2.</source>
        <translation>形式 &apos;%1&apos; はありません。%2 のいずれかを使用してください。</translation>
    </message>
    <message>
        <source>there is no parameter file &apos;%1&apos;. Give the path of one, or a preset: %2.</source>
        <translation>パラメーターファイル &apos;%1&apos; はありません。ファイルのパスか、プリセット (%2) を指定してください。</translation>
    </message>
    <message>
        <source>there is no recipe &apos;%1&apos;. Use %2 or the path of a recipe file.</source>
        <translation>レシピ &apos;%1&apos; はありません。%2、またはレシピファイルのパスを使用してください。</translation>
    </message>
    <message>
        <source>there is no rectangle to blank. Draw or give one.</source>
        <translation>黒塗りする矩形がありません。描画するか指定してください。</translation>
    </message>
    <message>
        <source>there is no such file or folder. Check the path.</source>
        <translation>該当するファイルやフォルダーがありません。パスを確認してください。</translation>
    </message>
    <message>
        <source>there is no such file. Check the path.</source>
        <translation>該当するファイルがありません。パスを確認してください。</translation>
    </message>
    <message>
        <source>there is nothing to redo.</source>
        <translation>やり直す操作はありません。</translation>
    </message>
    <message>
        <source>there is nothing to undo.</source>
        <translation>元に戻す操作はありません。</translation>
    </message>
    <message>
        <source>these models have no test case in common. Compare models with the same sequences.</source>
        <translation>これらのモデルには共通のテスト症例がありません。同じシーケンスのモデルを比較してください。</translation>
    </message>
    <message>
        <source>these prompts come from the ground truth, so the scores are not those of automatic segmentation.</source>
        <translation>これらのプロンプトは正解マスクに由来するため、スコアは自動セグメンテーションのものではありません。</translation>
    </message>
    <message>
        <source>these reads need at least two readers. Name more.</source>
        <translation>この読影には読影者が2名以上必要です。追加してください。</translation>
    </message>
    <message>
        <source>this PACS does not search by modality. Give a record number or date too.</source>
        <translation>この PACS はモダリティでは検索できません。患者 ID または日付も指定してください。</translation>
    </message>
    <message>
        <source>this job was made by a newer gynseg. Upgrade to run it.</source>
        <translation>このジョブは新しいバージョンの gynseg で作成されています。実行するにはアップグレードしてください。</translation>
    </message>
    <message>
        <source>this machine has no device &apos;%1&apos;. Use auto or cpu; &apos;gynseg doctor&apos; tells why.</source>
        <translation>このマシンにデバイス &apos;%1&apos; はありません。auto または cpu を使用してください。理由は &apos;gynseg doctor&apos; で確認できます。</translation>
    </message>
    <message>
        <source>this needs %1 GB on the study&apos;s disk, which has %2 GB free. Make room.</source>
        <translation>研究のディスクに %1 GB 必要ですが、空きは %2 GB です。空き容量を確保してください。</translation>
    </message>
    <message>
        <source>this study outlines %1 T2. Start another study for another plane.</source>
        <translation>この研究では %1 T2 に輪郭を描きます。別の断面には新しい研究を作成してください。</translation>
    </message>
    <message>
        <source>this worker finds no device &apos;%1&apos;. Use the device &apos;auto&apos; or &apos;cpu&apos;.</source>
        <translation>このワーカーはデバイス &apos;%1&apos; を検出できません。デバイス &apos;auto&apos; または &apos;cpu&apos; を使用してください。</translation>
    </message>
    <message>
        <source>this worker has no network &apos;%1&apos;. Upgrade it.</source>
        <translation>このワーカーにネットワーク &apos;%1&apos; はありません。アップグレードしてください。</translation>
    </message>
    <message>
        <source>to confirm</source>
        <translation>確認待ち</translation>
    </message>
    <message>
        <source>to settle</source>
        <translation>確定待ち</translation>
    </message>
    <message>
        <source>train</source>
        <translation>学習</translation>
    </message>
    <message>
        <source>training needs ground truth for at least %1 training patients, and the study has %2. Approve more masks, or use fewer folds.</source>
        <translation>学習には、正解マスクのある学習用患者が %1 名以上必要ですが、この研究では %2 名です。さらにマスクを承認するか、フォールド数を減らしてください。</translation>
    </message>
    <message>
        <source>tumour size</source>
        <translation>腫瘍サイズ</translation>
    </message>
    <message>
        <source>two corners, boxes from ground truth</source>
        <translation>2隅、正解由来ボックス</translation>
    </message>
    <message>
        <source>unassisted</source>
        <translation>モデル支援なし</translation>
    </message>
    <message>
        <source>unread</source>
        <translation>未読影</translation>
    </message>
    <message>
        <source>validation</source>
        <translation>検証</translation>
    </message>
    <message>
        <source>version %1 is a prediction, which must not pass for a reader&apos;s mask. Restore another.</source>
        <translation>バージョン %1 は予測であり、読影者のマスクとしては扱えません。別のバージョンを復元してください。</translation>
    </message>
    <message>
        <source>weights of fold %1</source>
        <translation>フォールド %1 の重み</translation>
    </message>
    <message>
        <source>whole frame</source>
        <translation>フレーム全体</translation>
    </message>
    <message>
        <source>with a model</source>
        <translation>モデル使用</translation>
    </message>
    <message>
        <source>withdrawn patients</source>
        <translation>同意を撤回した患者</translation>
    </message>
    <message>
        <source>without a query this would fetch the whole PACS. Give a record number, date or other key.</source>
        <translation>検索条件がないと PACS 全体を取得してしまいます。患者 ID、日付などのキーを指定してください。</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>はい</translation>
    </message>
    <message>
        <source>you have a blinded read of it. Settle its reads first.</source>
        <translation>この症例の盲検読影を担当しています。先に読影を確定してください。</translation>
    </message>
    <message>
        <source>you have no permission to read it. Ask its owner for access.</source>
        <translation>読み取り権限がありません。所有者にアクセス権を依頼してください。</translation>
    </message>
    <message>
        <source>you left it out.</source>
        <translation>指定により除かれました。</translation>
    </message>
    <message>
        <source>you may not change &apos;%1&apos;. Ask its owner to do this.</source>
        <translation>&apos;%1&apos; を変更する権限がありません。所有者に依頼してください。</translation>
    </message>
</context>
<context>
    <name>gynseg::TrainingForm</name>
    <message>
        <source> min</source>
        <translation> 分</translation>
    </message>
    <message>
        <source>%1 It was timed beside a running job, so expect less.</source>
        <translation>%1 実行中のジョブと並行して計測したため、実際はこれより短くなる見込みです。</translation>
    </message>
    <message>
        <source>Batches</source>
        <translation>バッチサイズ</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>ダウンロード</translation>
    </message>
    <message>
        <source>Download the ImageNet weights %1 from %2? They are fetched once, and nothing about your study is sent. Without them, the encoder starts from scratch and needs more cases and time.</source>
        <translation>ImageNet の重み %1 を %2 からダウンロードしますか？取得は1回だけで、研究に関する情報は送信されません。重みがない場合、エンコーダーは事前学習なしで開始するため、より多くの症例と時間が必要です。</translation>
    </message>
    <message>
        <source>Estimating the time…</source>
        <translation>所要時間を見積もり中…</translation>
    </message>
    <message>
        <source>Folds</source>
        <translation>フォールド数</translation>
    </message>
    <message>
        <source>For all folds of a model together; the schedule fits itself to it. Set it to 0 to give a length instead.</source>
        <translation>モデルの全フォールドの合計時間です。学習スケジュールはこれに合わせて調整されます。代わりに学習量を指定するには 0 にしてください。</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>入力</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Networks</source>
        <translation>ネットワーク</translation>
    </message>
    <message>
        <source>New model</source>
        <translation>新規モデル</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>注: %1</translation>
    </message>
    <message>
        <source>Of the first weights and the order of slices</source>
        <translation>重みの初期値とスライスの順序を決めます</translation>
    </message>
    <message>
        <source>On the Slurm cluster</source>
        <translation>Slurm クラスター</translation>
    </message>
    <message>
        <source>One model for all the inputs, and one for each of them</source>
        <translation>全入力を使うモデル1つと、入力ごとのモデルを作成します</translation>
    </message>
    <message>
        <source>One model for each of the paper&apos;s networks</source>
        <translation>論文のネットワークごとにモデルを1つ作成します</translation>
    </message>
    <message>
        <source>One model for each of these batch sizes</source>
        <translation>これらのバッチサイズごとにモデルを1つ作成します</translation>
    </message>
    <message>
        <source>One network a fold; they predict together</source>
        <translation>フォールドごとにネットワークを1つ学習し、まとめて予測します</translation>
    </message>
    <message>
        <source>One task a fold; the cluster has to see the study&apos;s folder</source>
        <translation>フォールドごとに1タスクです。クラスターから研究のフォルダーを参照できる必要があります</translation>
    </message>
    <message>
        <source>Options of sbatch</source>
        <translation>sbatch のオプション</translation>
    </message>
    <message>
        <source>Repeat each model with this many seeds</source>
        <translation>各モデルをこの数のシードで繰り返します</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置き換え</translation>
    </message>
    <message>
        <source>Replace the experiment %1, and those of its models that are trained again?</source>
        <translation>実験 %1 と、そのうち再学習するモデルを置き換えますか？</translation>
    </message>
    <message>
        <source>Replace the model %1 and its predictions?</source>
        <translation>モデル %1 とその予測を置き換えますか？</translation>
    </message>
    <message>
        <source>Resources</source>
        <translation>リソース</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>シード数</translation>
    </message>
    <message>
        <source>Start from scratch</source>
        <translation>事前学習なしで開始</translation>
    </message>
    <message>
        <source>Start the experiment</source>
        <translation>実験を開始</translation>
    </message>
    <message>
        <source>Start training</source>
        <translation>学習を開始</translation>
    </message>
    <message>
        <source>The name of the model or experiment</source>
        <translation>モデルまたは実験の名前</translation>
    </message>
    <message>
        <source>The paper&apos;s four</source>
        <translation>論文の4種</translation>
    </message>
    <message>
        <source>The sequences that the network sees</source>
        <translation>ネットワークに入力するシーケンス</translation>
    </message>
    <message>
        <source>This and the conventional</source>
        <translation>これと従来型</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Together and each alone</source>
        <translation>全入力と各単独</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>学習</translation>
    </message>
    <message>
        <source>Trains in the background, and goes on if you close the window</source>
        <translation>バックグラウンドで学習し、ウィンドウを閉じても続行します</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>実行場所</translation>
    </message>
    <message>
        <source>as long as it takes</source>
        <translation>時間制限なし</translation>
    </message>
    <message>
        <source>as split</source>
        <translation>分割に従う</translation>
    </message>
    <message>
        <source>one</source>
        <translation>1つ</translation>
    </message>
    <message>
        <source>such as 11, 22, 44, 88, 176</source>
        <translation>例: 11, 22, 44, 88, 176</translation>
    </message>
</context>
<context>
    <name>gynseg::TrainingPage</name>
    <message>
        <source>%1   ·   experiment</source>
        <translation>%1   ·   実験</translation>
    </message>
    <message>
        <source>Approve some masks, then start training. Its loss curves appear here.</source>
        <translation>マスクを承認してから学習を開始してください。損失曲線がここに表示されます。</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>実行履歴</translation>
    </message>
    <message>
        <source>Training runs</source>
        <translation>学習の実行履歴</translation>
    </message>
</context>
<context>
    <name>gynseg::VersionList</name>
    <message>
        <source>%1%2
%3, %4 voxels</source>
        <translation>%1%2
%3、%4 ボクセル</translation>
    </message>
    <message>
        <source>Approving keeps a version here.</source>
        <translation>承認すると、ここにバージョンが残ります。</translation>
    </message>
    <message>
        <source>From the older (orange) to the newer (blue): %1</source>
        <translation>旧 (オレンジ) から新 (青) への変化: %1</translation>
    </message>
    <message>
        <source>From this version (dashed) to your mask: %1</source>
        <translation>このバージョン (破線) から自分のマスクへの変化: %1</translation>
    </message>
    <message>
        <source>Imported by %1</source>
        <translation>%1 がインポート</translation>
    </message>
    <message>
        <source>Make this version your mask; that can be undone</source>
        <translation>このバージョンを自分のマスクにします。元に戻せます</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>復元</translation>
    </message>
    <message>
        <source>Select one or two to compare.</source>
        <translation>比較するものを1つか2つ選択してください。</translation>
    </message>
    <message>
        <source>Select one to see it against your mask, or two against each other</source>
        <translation>1つ選ぶと自分のマスクと、2つ選ぶと互いに比較します</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>バージョン</translation>
    </message>
</context>
<context>
    <name>gynseg::ViewMenu</name>
    <message>
        <source>Add a series</source>
        <translation>シリーズを追加</translation>
    </message>
    <message>
        <source>Every sequence&apos;s window and level</source>
        <translation>全シーケンスのウィンドウ幅とレベル</translation>
    </message>
    <message>
        <source>Fainter masks</source>
        <translation>マスクを薄く</translation>
    </message>
    <message>
        <source>Fill masks</source>
        <translation>マスクを塗りつぶし</translation>
    </message>
    <message>
        <source>Fit to the view</source>
        <translation>ビューに合わせる</translation>
    </message>
    <message>
        <source>Fusion opacity</source>
        <translation>フュージョンの不透明度</translation>
    </message>
    <message>
        <source>Layout, further series, and how masks look</source>
        <translation>レイアウト、追加のシリーズ、マスクの表示方法</translation>
    </message>
    <message>
        <source>Mask opacity</source>
        <translation>マスクの不透明度</translation>
    </message>
    <message>
        <source>Maximise or restore a view</source>
        <translation>ビューの最大化/元に戻す</translation>
    </message>
    <message>
        <source>One sequence</source>
        <translation>単一シーケンス</translation>
    </message>
    <message>
        <source>Outline masks</source>
        <translation>マスクを輪郭表示</translation>
    </message>
    <message>
        <source>Reference lines</source>
        <translation>参照線</translation>
    </message>
    <message>
        <source>Reset windows</source>
        <translation>ウィンドウをリセット</translation>
    </message>
    <message>
        <source>Right-drag or Ctrl+wheel zooms; middle-drag or Shift+drag pans</source>
        <translation>右ドラッグか Ctrl+ホイールでズーム、中ドラッグか Shift+ドラッグでパン</translation>
    </message>
    <message>
        <source>Sequences side by side</source>
        <translation>シーケンスを並べて表示</translation>
    </message>
    <message>
        <source>Show masks</source>
        <translation>マスクを表示</translation>
    </message>
    <message>
        <source>Stronger masks</source>
        <translation>マスクを濃く</translation>
    </message>
    <message>
        <source>The one under the pointer; a double click does it too</source>
        <translation>ポインター位置のビューが対象です。ダブルクリックでも切り替わります</translation>
    </message>
    <message>
        <source>Three planes and 3-D</source>
        <translation>3断面と 3D</translation>
    </message>
    <message>
        <source>Two sequences fused</source>
        <translation>2シーケンスのフュージョン</translation>
    </message>
    <message>
        <source>View</source>
        <translation>表示</translation>
    </message>
</context>
<context>
    <name>gynseg::Viewer</name>
    <message>
        <source>%1. %2</source>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>適用</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Close the outline, or take the preview</source>
        <translation>輪郭を閉じるか、プレビューを適用します</translation>
    </message>
    <message>
        <source>Crosshair</source>
        <translation>十字線</translation>
    </message>
    <message>
        <source>Drag to measure; Esc removes the rulers</source>
        <translation>ドラッグで計測します。Esc でルーラーを消去します</translation>
    </message>
    <message>
        <source>Drag to set window and level; Ctrl+drag fits them to a region</source>
        <translation>ドラッグでウィンドウ幅とレベルを設定します。Ctrl+ドラッグで領域に合わせます</translation>
    </message>
    <message>
        <source>Drop the outline or the preview; else the rulers and the crosshair</source>
        <translation>輪郭またはプレビューを破棄します。なければルーラーと十字線を消去します</translation>
    </message>
    <message>
        <source>Next b-value or phase</source>
        <translation>次の b 値/時相</translation>
    </message>
    <message>
        <source>Next sequence</source>
        <translation>次のシーケンス</translation>
    </message>
    <message>
        <source>Next slice</source>
        <translation>次のスライス</translation>
    </message>
    <message>
        <source>Previous b-value or phase</source>
        <translation>前の b 値/時相</translation>
    </message>
    <message>
        <source>Previous sequence</source>
        <translation>前のシーケンス</translation>
    </message>
    <message>
        <source>Previous slice</source>
        <translation>前のスライス</translation>
    </message>
    <message>
        <source>Ruler</source>
        <translation>ルーラー</translation>
    </message>
    <message>
        <source>Takes every view to one point; Shift+move does it with any tool</source>
        <translation>全ビューを同じ点に移動します。Shift+移動ならどのツールでも使えます</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>ウィンドウ</translation>
    </message>
</context>
<context>
    <name>gynseg::WelcomePage</name>
    <message>
        <source>For research only. Not a medical device.</source>
        <translation>研究専用です。医療機器ではありません。</translation>
    </message>
    <message>
        <source>Open this study</source>
        <translation>この研究を開く</translation>
    </message>
    <message>
        <source>Or drop a study here, or the images to start one with.</source>
        <translation>または、研究や、新しい研究に使う画像をここにドロップしてください。</translation>
    </message>
    <message>
        <source>Recent studies</source>
        <translation>最近の研究</translation>
    </message>
    <message>
        <source>Tumour segmentation studies, from scanner files to scores</source>
        <translation>装置のファイルからスコアまで、腫瘍セグメンテーション研究のために</translation>
    </message>
</context>
<context>
    <name>gynseg::Workspace</name>
    <message>
        <source>%1 page</source>
        <translation>%1 ページ</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>一致度</translation>
    </message>
    <message>
        <source>Audit a model, and write the report</source>
        <translation>モデルを監査し、レポートを作成します</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>症例</translation>
    </message>
    <message>
        <source>Cohort</source>
        <translation>コホート</translation>
    </message>
    <message>
        <source>Filter, check and assign the cases, and follow the readers</source>
        <translation>症例の絞り込み、チェック、割り当てと、読影者の進捗確認</translation>
    </message>
    <message>
        <source>Import, view, draw and approve</source>
        <translation>インポート、表示、描画、承認</translation>
    </message>
    <message>
        <source>Radiomics features of two sources of masks</source>
        <translation>2種類のマスクのラジオミクス特徴量</translation>
    </message>
    <message>
        <source>Reading as %1</source>
        <translation>読影者: %1</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>レビュー</translation>
    </message>
    <message>
        <source>Synthetic demo data: no real patients</source>
        <translation>合成デモデータ: 実在の患者は含みません</translation>
    </message>
    <message>
        <source>This case is excluded. Include it to open it.</source>
        <translation>この症例は除外されています。開くには組み入れてください。</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>学習</translation>
    </message>
    <message>
        <source>Train (running)</source>
        <translation>学習 (実行中)</translation>
    </message>
    <message>
        <source>Train a model and follow its progress</source>
        <translation>モデルを学習し、進捗を確認します</translation>
    </message>
</context>
</TS>
