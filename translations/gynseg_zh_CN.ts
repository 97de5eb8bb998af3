<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>QFileDialog</name>
    <message>
        <source>Name:</source>
        <translation>名称：</translation>
    </message>
</context>
<context>
    <name>gynseg::ActivityBar</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Details (%1)</source>
        <translation>详情（%1）</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>忽略</translation>
    </message>
    <message>
        <source>Hide this message</source>
        <translation>隐藏此消息</translation>
    </message>
    <message>
        <source>Problem: %1</source>
        <translation>问题：%1</translation>
    </message>
    <message>
        <source>Show the full list</source>
        <translation>显示完整列表</translation>
    </message>
    <message>
        <source>Stop this task</source>
        <translation>停止此任务</translation>
    </message>
</context>
<context>
    <name>gynseg::AgreementPage</name>
    <message>
        <source>Agreement</source>
        <translation>一致性</translation>
    </message>
    <message>
        <source>Agreement needs three cases with ground truth. Approve masks on the Cases page.</source>
        <translation>一致性分析需要三个有金标准的病例。请在“病例”页确认掩膜。</translation>
    </message>
    <message>
        <source>Agreement of each feature</source>
        <translation>各特征的一致性</translation>
    </message>
    <message>
        <source>Bars</source>
        <translation>条形图</translation>
    </message>
    <message>
        <source>Bland-Altman</source>
        <translation>Bland-Altman</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Choose a table with the columns Image and Mask</source>
        <translation>选择含 Image 和 Mask 列的表格</translation>
    </message>
    <message>
        <source>Every case&apos;s features above an ICC…</source>
        <translation>各病例高于指定 ICC 的特征…</translation>
    </message>
    <message>
        <source>Every case&apos;s features…</source>
        <translation>各病例的特征…</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>特征</translation>
    </message>
    <message>
        <source>Features above an ICC</source>
        <translation>高于指定 ICC 的特征</translation>
    </message>
    <message>
        <source>Features below this are left out</source>
        <translation>低于此值的特征将被略去</translation>
    </message>
    <message>
        <source>Features of the files in a table…</source>
        <translation>表格所列文件的特征…</translation>
    </message>
    <message>
        <source>Forest plot</source>
        <translation>森林图</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>热图</translation>
    </message>
    <message>
        <source>How this study&apos;s features are computed</source>
        <translation>本研究的特征计算方式</translation>
    </message>
    <message>
        <source>ICC</source>
        <translation>ICC</translation>
    </message>
    <message>
        <source>Least ICC</source>
        <translation>最低 ICC</translation>
    </message>
    <message>
        <source>Measure the agreement again</source>
        <translation>重新测量一致性</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>正在测量…</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>注意：%1</translation>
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
        <translation>保存特征</translation>
    </message>
    <message>
        <source>Save the chart</source>
        <translation>保存图表</translation>
    </message>
    <message>
        <source>Save the chart, the table, or the features themselves</source>
        <translation>保存图表、表格或特征本身</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>散点图</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>设置…</translation>
    </message>
    <message>
        <source>Statistic</source>
        <translation>统计量</translation>
    </message>
    <message>
        <source>The agreement of each feature…</source>
        <translation>各特征的一致性…</translation>
    </message>
    <message>
        <source>The coefficient that is charted</source>
        <translation>图表所绘的系数</translation>
    </message>
    <message>
        <source>The model in the table, and in the plots of cases</source>
        <translation>表格和病例图中所用的模型</translation>
    </message>
    <message>
        <source>There is no result. Resolve the problem below, if there is one, and try again.</source>
        <translation>没有结果。如下方显示有问题，请解决后重试。</translation>
    </message>
    <message>
        <source>This chart…</source>
        <translation>此图表…</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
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
        <translation>下移 1 mm</translation>
    </message>
    <message>
        <source>1 mm to the left of the view</source>
        <translation>向视图左侧移 1 mm</translation>
    </message>
    <message>
        <source>1 mm to the right of the view</source>
        <translation>向视图右侧移 1 mm</translation>
    </message>
    <message>
        <source>1 mm towards the next slice</source>
        <translation>向下一层面移 1 mm</translation>
    </message>
    <message>
        <source>1 mm towards the previous slice</source>
        <translation>向上一层面移 1 mm</translation>
    </message>
    <message>
        <source>1 mm up</source>
        <translation>上移 1 mm</translation>
    </message>
    <message>
        <source>Align DWI</source>
        <translation>对齐 DWI</translation>
    </message>
    <message>
        <source>Find the shift and turn that fit DWI and ADC to the reference</source>
        <translation>求出使 DWI 和 ADC 与参考序列吻合的平移和旋转</translation>
    </message>
    <message>
        <source>Half a degree anticlockwise</source>
        <translation>逆时针转半度</translation>
    </message>
    <message>
        <source>Half a degree clockwise</source>
        <translation>顺时针转半度</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>微调</translation>
    </message>
    <message>
        <source>Put DWI and ADC back where the scanner had them</source>
        <translation>将 DWI 和 ADC 还原到扫描时的位置</translation>
    </message>
    <message>
        <source>Register</source>
        <translation>配准</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Slice +</source>
        <translation>层面 +</translation>
    </message>
    <message>
        <source>Slice −</source>
        <translation>层面 −</translation>
    </message>
</context>
<context>
    <name>gynseg::AnnotationView</name>
    <message>
        <source>Align DWI</source>
        <translation>对齐 DWI</translation>
    </message>
    <message>
        <source>Clinical</source>
        <translation>临床</translation>
    </message>
    <message>
        <source>Drop a DICOM folder or a manifest here, or use the Import button.</source>
        <translation>将 DICOM 文件夹或清单拖放到此处，或使用“导入”按钮。</translation>
    </message>
    <message>
        <source>Next structure</source>
        <translation>下一结构</translation>
    </message>
    <message>
        <source>Not saved yet: %1 Your strokes are kept, and saving is tried again every second.</source>
        <translation>尚未保存：%1 您的笔画已保留，每秒会重试保存一次。</translation>
    </message>
    <message>
        <source>Register or nudge a DWI that moved</source>
        <translation>配准或微调发生位移的 DWI</translation>
    </message>
    <message>
        <source>This case cannot be opened; the message below says why. Choose another, or double-click it to try again.</source>
        <translation>无法打开此病例，原因见下方消息。请选择其他病例，或双击重试。</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>版本</translation>
    </message>
</context>
<context>
    <name>gynseg::BlankingCanvas</name>
    <message>
        <source>Drag, or move with the arrow keys and press Space at two corners</source>
        <translation>拖动，或用方向键移动并在两个角上按空格键</translation>
    </message>
    <message>
        <source>Frame with its blanking</source>
        <translation>帧及其遮盖区域</translation>
    </message>
</context>
<context>
    <name>gynseg::BlankingDialog</name>
    <message>
        <source>%1 (confirmed frames: %2)</source>
        <translation>%1（已确认的帧：%2）</translation>
    </message>
    <message>
        <source>%1 (frames: %2)</source>
        <translation>%1（帧数：%2）</translation>
    </message>
    <message>
        <source>%1: no scan sector was found, so this frame would stay unconfirmed.</source>
        <translation>%1：未找到扫描扇区，此帧将保持未确认状态。</translation>
    </message>
    <message>
        <source>Blank and confirm</source>
        <translation>遮盖并确认</translation>
    </message>
    <message>
        <source>Blank around the scan sector</source>
        <translation>遮盖扫描扇区以外区域</translation>
    </message>
    <message>
        <source>Blank burned-in text</source>
        <translation>遮盖内嵌文字</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Look through the frames before confirming</source>
        <translation>确认前请浏览各帧</translation>
    </message>
    <message>
        <source>No frame is waiting for confirmation.</source>
        <translation>没有待确认的帧。</translation>
    </message>
    <message>
        <source>Problem: %1</source>
        <translation>问题：%1</translation>
    </message>
    <message>
        <source>Remove rectangles</source>
        <translation>移除矩形</translation>
    </message>
    <message>
        <source>Scanner</source>
        <translation>扫描设备</translation>
    </message>
    <message>
        <source>Start drawing again</source>
        <translation>重新绘制</translation>
    </message>
    <message>
        <source>The rule also applies to this scanner&apos;s later frames</source>
        <translation>此规则也适用于该设备以后的帧</translation>
    </message>
    <message>
        <source>The sector is found in each frame</source>
        <translation>逐帧识别扇区</translation>
    </message>
    <message>
        <source>What is hatched will be removed for good. Drag over any name, number or date that is left.</source>
        <translation>斜线区域将被永久清除。请拖动框选残留的姓名、编号或日期。</translation>
    </message>
</context>
<context>
    <name>gynseg::Captions</name>
    <message>
        <source>Frame %1/%2</source>
        <translation>帧 %1/%2</translation>
    </message>
    <message>
        <source>Slice %1/%2</source>
        <translation>层面 %1/%2</translation>
    </message>
</context>
<context>
    <name>gynseg::CaseList</name>
    <message>
        <source>A PACS export, or an nnU-Net data set</source>
        <translation>PACS 导出数据或 nnU-Net 数据集</translation>
    </message>
    <message>
        <source>Add cases to the study; dropping files on the window does too</source>
        <translation>向研究添加病例；也可将文件拖放到窗口</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>已确认</translation>
    </message>
    <message>
        <source>Blank burned-in text…</source>
        <translation>遮盖内嵌文字…</translation>
    </message>
    <message>
        <source>CSV, TSV or xlsx</source>
        <translation>CSV、TSV 或 xlsx</translation>
    </message>
    <message>
        <source>Case table…</source>
        <translation>病例表…</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>病例</translation>
    </message>
    <message>
        <source>Cases: %1   To read: %2</source>
        <translation>病例：%1   待阅片：%2</translation>
    </message>
    <message>
        <source>Clinical table…</source>
        <translation>临床数据表…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Finds names, patients, sets, mask states, sequences and clinical fields (Ctrl+F)</source>
        <translation>查找名称、患者、数据集、掩膜状态、序列和临床字段（Ctrl+F）</translation>
    </message>
    <message>
        <source>Flagged</source>
        <translation>已标记</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>文件夹…</translation>
    </message>
    <message>
        <source>From a PACS…</source>
        <translation>从 PACS…</translation>
    </message>
    <message>
        <source>Give masks, images and tables to other tools</source>
        <translation>将掩膜、图像和表格提供给其他工具</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Import a clinical table</source>
        <translation>导入临床数据表</translation>
    </message>
    <message>
        <source>Listed: %1 of %2   To read: %3</source>
        <translation>已列出：%1/%2   待阅片：%3</translation>
    </message>
    <message>
        <source>Listing the cases…</source>
        <translation>正在列出病例…</translation>
    </message>
    <message>
        <source>Manifest, archive or files…</source>
        <translation>清单、压缩包或文件…</translation>
    </message>
    <message>
        <source>Masks and images…</source>
        <translation>掩膜和图像…</translation>
    </message>
    <message>
        <source>Query and retrieve</source>
        <translation>查询与获取</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Search cases</source>
        <translation>搜索病例</translation>
    </message>
    <message>
        <source>Single files of any kind</source>
        <translation>任意类型的单个文件</translation>
    </message>
    <message>
        <source>Split the patients into training, validation and test sets</source>
        <translation>将患者划分为训练集、验证集和测试集</translation>
    </message>
    <message>
        <source>Split…</source>
        <translation>划分…</translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>To a folder or a PACS</source>
        <translation>导出到文件夹或 PACS</translation>
    </message>
    <message>
        <source>Ultrasound frames can be exported once this is confirmed</source>
        <translation>确认后方可导出超声帧</translation>
    </message>
    <message>
        <source>Uncertain</source>
        <translation>不确定</translation>
    </message>
    <message>
        <source>Which cases</source>
        <translation>病例范围</translation>
    </message>
    <message>
        <source>With the clinical fields, as CSV</source>
        <translation>含临床字段，CSV 格式</translation>
    </message>
    <message>
        <source>Worklist</source>
        <translation>工作列表</translation>
    </message>
    <message>
        <source>Your worklist has the cases without a ground truth, and your drafts</source>
        <translation>您的工作列表包含尚无金标准的病例和您的草稿</translation>
    </message>
    <message>
        <source>Your worklist, with the cases on which the folds disagree most first</source>
        <translation>您的工作列表，各折分歧最大的病例排在最前</translation>
    </message>
</context>
<context>
    <name>gynseg::CaseReview</name>
    <message>
        <source>Accept</source>
        <translation>接受</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>修正</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>False positive</source>
        <translation>假阳性</translation>
    </message>
    <message>
        <source>Folds disagree</source>
        <translation>各折分歧</translation>
    </message>
    <message>
        <source>Go to the slice with the most errors or, without ground truth, the most doubt</source>
        <translation>转到错误最多的层面；无金标准时转到最不确定的层面</translation>
    </message>
    <message>
        <source>Goes with the next verdict. Name no patient</source>
        <translation>随下一次判定保存。请勿写明患者身份</translation>
    </message>
    <message>
        <source>Ground truth</source>
        <translation>金标准</translation>
    </message>
    <message>
        <source>Make it your mask, and edit it on the Cases page</source>
        <translation>将其作为您的掩膜，并在“病例”页编辑</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>漏检</translation>
    </message>
    <message>
        <source>Next overlay</source>
        <translation>下一叠加层</translation>
    </message>
    <message>
        <source>Outlines</source>
        <translation>轮廓</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>叠加层</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>Reject the prediction of %1</source>
        <translation>拒绝 %1 的预测</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>审核</translation>
    </message>
    <message>
        <source>Such as: includes the cervix</source>
        <translation>例如：包含了宫颈</translation>
    </message>
    <message>
        <source>The prediction is right</source>
        <translation>预测正确</translation>
    </message>
    <message>
        <source>The prediction is wrong</source>
        <translation>预测错误</translation>
    </message>
    <message>
        <source>Type a reason</source>
        <translation>输入原因</translation>
    </message>
    <message>
        <source>Uncertainty</source>
        <translation>不确定性</translation>
    </message>
    <message>
        <source>Unsure</source>
        <translation>存疑</translation>
    </message>
    <message>
        <source>What is drawn over the images (O)</source>
        <translation>叠加在图像上的内容（O）</translation>
    </message>
    <message>
        <source>Worst slice</source>
        <translation>最差层面</translation>
    </message>
</context>
<context>
    <name>gynseg::CaseTable</name>
    <message>
        <source>Case</source>
        <translation>病例</translation>
    </message>
    <message>
        <source>Flagged by %1: %2</source>
        <translation>由 %1 标记：%2</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>掩膜</translation>
    </message>
    <message>
        <source>Patient: %1</source>
        <translation>患者：%1</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>数据集</translation>
    </message>
</context>
<context>
    <name>gynseg::CasesPage</name>
    <message>
        <source>Hide or show the case list</source>
        <translation>隐藏或显示病例列表</translation>
    </message>
    <message>
        <source>Next case</source>
        <translation>下一病例</translation>
    </message>
    <message>
        <source>No other case in this list is left to read.</source>
        <translation>此列表中已没有其他待阅片的病例。</translation>
    </message>
    <message>
        <source>Previous case</source>
        <translation>上一病例</translation>
    </message>
</context>
<context>
    <name>gynseg::ClinicalPanel</name>
    <message>
        <source>Choose fields</source>
        <translation>选择字段</translation>
    </message>
    <message>
        <source>Choose fields…</source>
        <translation>选择字段…</translation>
    </message>
    <message>
        <source>Clinical fields</source>
        <translation>临床字段</translation>
    </message>
    <message>
        <source>Fields that readers see</source>
        <translation>阅片者可见的字段</translation>
    </message>
    <message>
        <source>Flagged by %1</source>
        <translation>由 %1 标记</translation>
    </message>
    <message>
        <source>Leave out what would sway a reader, such as the histology. Drag to change the order.</source>
        <translation>请略去可能影响阅片者判断的内容，如组织学类型。拖动可调整顺序。</translation>
    </message>
    <message>
        <source>No fields are shown to readers.</source>
        <translation>未向阅片者显示任何字段。</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>The study has no clinical fields. Add some with Import, Clinical table.</source>
        <translation>本研究没有临床字段。可通过“导入”中的“临床数据表”添加。</translation>
    </message>
    <message>
        <source>What every reader of this study sees beside the images</source>
        <translation>本研究每位阅片者在图像旁看到的内容</translation>
    </message>
</context>
<context>
    <name>gynseg::CohortBrowser</name>
    <message>
        <source>Assign…</source>
        <translation>分配…</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>病例</translation>
    </message>
    <message>
        <source>Change the selected cases, or all that are listed</source>
        <translation>更改所选病例或所有列出的病例</translation>
    </message>
    <message>
        <source>Cohort</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>Every word and condition has to hold (Ctrl+F)</source>
        <translation>须满足所有关键词和条件（Ctrl+F）</translation>
    </message>
    <message>
        <source>Exclude…</source>
        <translation>排除…</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Filter the cohort</source>
        <translation>筛选队列</translation>
    </message>
    <message>
        <source>Filter: words, age&gt;60, set=train|test, &quot;status=to settle&quot;</source>
        <translation>筛选：关键词、age&gt;60、set=train|test、&quot;status=to settle&quot;</translation>
    </message>
    <message>
        <source>For a reader on another machine</source>
        <translation>供使用其他计算机的阅片者使用</translation>
    </message>
    <message>
        <source>Include</source>
        <translation>纳入</translation>
    </message>
    <message>
        <source>Keep the filter and the order under a name</source>
        <translation>命名并保存筛选条件和排序</translation>
    </message>
    <message>
        <source>Leave out of reading, training, scores and exports</source>
        <translation>不参与阅片、训练、评分和导出</translation>
    </message>
    <message>
        <source>Listed: %L1 of %L2</source>
        <translation>已列出：%L1/%L2</translation>
    </message>
    <message>
        <source>Make the ground truth from finished reads</source>
        <translation>由已完成的阅片生成金标准</translation>
    </message>
    <message>
        <source>Merge a packet…</source>
        <translation>合并阅片包…</translation>
    </message>
    <message>
        <source>Move to the bin</source>
        <translation>移到回收站</translation>
    </message>
    <message>
        <source>Problem: %1</source>
        <translation>问题：%1</translation>
    </message>
    <message>
        <source>Reads</source>
        <translation>阅片</translation>
    </message>
    <message>
        <source>Regroup a field…</source>
        <translation>字段重新分组…</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>移除 %1</translation>
    </message>
    <message>
        <source>Remove the reads that are not finished</source>
        <translation>移除未完成的阅片</translation>
    </message>
    <message>
        <source>Remove them for good, as when they take back their consent</source>
        <translation>永久移除患者，如患者撤回同意时</translation>
    </message>
    <message>
        <source>Remove view</source>
        <translation>移除视图</translation>
    </message>
    <message>
        <source>Save as CSV</source>
        <translation>另存为 CSV</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>另存为 CSV…</translation>
    </message>
    <message>
        <source>Save this view…</source>
        <translation>保存此视图…</translation>
    </message>
    <message>
        <source>Saved filters and orders</source>
        <translation>已保存的筛选条件和排序</translation>
    </message>
    <message>
        <source>Selected: %L1</source>
        <translation>已选：%L1</translation>
    </message>
    <message>
        <source>Send a packet…</source>
        <translation>发送阅片包…</translation>
    </message>
    <message>
        <source>Settle…</source>
        <translation>裁定…</translation>
    </message>
    <message>
        <source>Single, double or repeated reads</source>
        <translation>单人、双人或重复阅片</translation>
    </message>
    <message>
        <source>Such as histology into low and high grade</source>
        <translation>例如将组织学类型分为低级别和高级别</translation>
    </message>
    <message>
        <source>Take back…</source>
        <translation>收回…</translation>
    </message>
    <message>
        <source>Take excluded cases back in</source>
        <translation>重新纳入已排除的病例</translation>
    </message>
    <message>
        <source>Take in a reader&apos;s work</source>
        <translation>接收阅片者的工作成果</translation>
    </message>
    <message>
        <source>The listed cases</source>
        <translation>列出的病例</translation>
    </message>
    <message>
        <source>The study has no cases yet. Import some on the Cases page.</source>
        <translation>本研究还没有病例。请在“病例”页导入。</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Who reads the selected cases, or all that are listed</source>
        <translation>由谁对所选病例或所有列出的病例阅片</translation>
    </message>
    <message>
        <source>Withdraw a patient…</source>
        <translation>撤回患者…</translation>
    </message>
</context>
<context>
    <name>gynseg::CohortDialogs</name>
    <message>
        <source>A value without a group stands for itself</source>
        <translation>未指定分组的值自成一组</translation>
    </message>
    <message>
        <source>An earlier grouping of this name is replaced or, without any group, removed</source>
        <translation>同名的原有分组将被替换；若未指定任何组，则将其移除</translation>
    </message>
    <message>
        <source>As the patient column has it</source>
        <translation>与患者列中的写法一致</translation>
    </message>
    <message>
        <source>Cases changed: %1.</source>
        <translation>已更改病例：%1。</translation>
    </message>
    <message>
        <source>Change cases</source>
        <translation>更改病例</translation>
    </message>
    <message>
        <source>Everyone in the study sees it</source>
        <translation>研究中所有人均可见</translation>
    </message>
    <message>
        <source>Exclude</source>
        <translation>排除</translation>
    </message>
    <message>
        <source>Exclude %L1 cases</source>
        <translation>排除 %L1 个病例</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>组</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>Move %L1 cases to the bin? They can be taken back until it is emptied.</source>
        <translation>将 %L1 个病例移到回收站？清空回收站前均可取回。</translation>
    </message>
    <message>
        <source>Move to the bin</source>
        <translation>移到回收站</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>New field</source>
        <translation>新字段</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>注意：%1</translation>
    </message>
    <message>
        <source>Patient</source>
        <translation>患者</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Regroup</source>
        <translation>重新分组</translation>
    </message>
    <message>
        <source>Regroup a field</source>
        <translation>字段重新分组</translation>
    </message>
    <message>
        <source>Remove every image, mask and identifier of %1? This cannot be undone, and it replaces the study&apos;s snapshots.</source>
        <translation>移除 %1 的所有图像、掩膜和身份标识？此操作无法撤销，且会替换研究的快照。</translation>
    </message>
    <message>
        <source>Remove for good</source>
        <translation>永久移除</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save this view</source>
        <translation>保存此视图</translation>
    </message>
    <message>
        <source>Save view</source>
        <translation>保存视图</translation>
    </message>
    <message>
        <source>The cases have no clinical fields yet. Import a clinical table first.</source>
        <translation>病例还没有临床字段。请先导入临床数据表。</translation>
    </message>
    <message>
        <source>The report&apos;s flow chart counts by it. Name no patient.</source>
        <translation>报告中的流程图按此计数。请勿写明患者身份。</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Whose values are regrouped</source>
        <translation>要对其值重新分组的字段</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>撤回</translation>
    </message>
    <message>
        <source>Withdraw a patient</source>
        <translation>撤回患者</translation>
    </message>
    <message>
        <source>Withdraw…</source>
        <translation>撤回…</translation>
    </message>
</context>
<context>
    <name>gynseg::CohortPage</name>
    <message>
        <source>%1 is back.</source>
        <translation>已取回 %1。</translation>
    </message>
    <message>
        <source>%L1 of %L2 cases have ground truth</source>
        <translation>%L2 个病例中有 %L1 个具有金标准</translation>
    </message>
    <message>
        <source>Agreement needs double or repeated reads; assign them in the table.</source>
        <translation>一致性分析需要双人或重复阅片；请在表格中分配。</translation>
    </message>
    <message>
        <source>Audit trail</source>
        <translation>审计记录</translation>
    </message>
    <message>
        <source>Bin</source>
        <translation>回收站</translation>
    </message>
    <message>
        <source>Cases with ground truth</source>
        <translation>有金标准的病例</translation>
    </message>
    <message>
        <source>Characteristics</source>
        <translation>基线资料</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>核查</translation>
    </message>
    <message>
        <source>Deleted cases and models. Double-click one to take it back.</source>
        <translation>已删除的病例和模型。双击即可取回。</translation>
    </message>
    <message>
        <source>Double-click a status or a reader to list those cases.</source>
        <translation>双击状态或阅片者可列出相应病例。</translation>
    </message>
    <message>
        <source>Empty the bin</source>
        <translation>清空回收站</translation>
    </message>
    <message>
        <source>Empty the bin…</source>
        <translation>清空回收站…</translation>
    </message>
    <message>
        <source>Every entry that matches, with its link of the chain</source>
        <translation>所有匹配的条目及其审计链节点</translation>
    </message>
    <message>
        <source>Export all…</source>
        <translation>全部导出…</translation>
    </message>
    <message>
        <source>Export the audit trail</source>
        <translation>导出审计记录</translation>
    </message>
    <message>
        <source>Missing sequences, odd geometry, empty masks and shared images. Double-click a case to open it.</source>
        <translation>序列缺失、几何异常、空掩膜和共用图像。双击病例可将其打开。</translation>
    </message>
    <message>
        <source>Of the included cases&apos; patients. Fields come from a manifest or a clinical table.</source>
        <translation>统计对象为已纳入病例的患者。字段来自清单或临床数据表。</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Readers</source>
        <translation>阅片者</translation>
    </message>
    <message>
        <source>Remove all of it for good</source>
        <translation>永久移除全部内容</translation>
    </message>
    <message>
        <source>Remove all that the bin holds? This cannot be undone, and it replaces the study&apos;s snapshots.</source>
        <translation>移除回收站中的全部内容？此操作无法撤销，且会替换研究的快照。</translation>
    </message>
    <message>
        <source>Remove for good</source>
        <translation>永久移除</translation>
    </message>
    <message>
        <source>Removed for good: %1.</source>
        <translation>已永久移除：%1。</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Search the audit trail</source>
        <translation>搜索审计记录</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>The newest %L1 entries that match, the last one first.</source>
        <translation>最新的 %L1 条匹配记录，按时间倒序排列。</translation>
    </message>
</context>
<context>
    <name>gynseg::ComparisonBar</name>
    <message>
        <source>1: one-way; 2: absolute agreement; 3: consistency. k is for the mean of the masks.</source>
        <translation>1：单因素；2：绝对一致性；3：相对一致性。k 表示各掩膜的均值。</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>幅度</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Compared masks</source>
        <translation>待比较掩膜</translation>
    </message>
    <message>
        <source>Form of the ICC</source>
        <translation>ICC 的形式</translation>
    </message>
    <message>
        <source>How far the masks are changed, in mm or pixels</source>
        <translation>掩膜的改变幅度，单位为 mm 或像素</translation>
    </message>
    <message>
        <source>Reference masks</source>
        <translation>参考掩膜</translation>
    </message>
    <message>
        <source>Sequence</source>
        <translation>序列</translation>
    </message>
    <message>
        <source>The images whose features are computed</source>
        <translation>用于计算特征的图像</translation>
    </message>
    <message>
        <source>The masks that they are compared with</source>
        <translation>与之比较的掩膜</translation>
    </message>
    <message>
        <source>Whose masks are compared</source>
        <translation>比较谁的掩膜</translation>
    </message>
    <message>
        <source>all models</source>
        <translation>所有模型</translation>
    </message>
    <message>
        <source>grown, shrunk and shifted</source>
        <translation>经扩张、收缩和平移</translation>
    </message>
    <message>
        <source>on</source>
        <translation>基于</translation>
    </message>
    <message>
        <source>the main sequence</source>
        <translation>主序列</translation>
    </message>
    <message>
        <source>with</source>
        <translation>与</translation>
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
        <translation> 像素</translation>
    </message>
    <message>
        <source>3-D</source>
        <translation>3D</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>画笔</translation>
    </message>
    <message>
        <source>Brush diameter</source>
        <translation>画笔直径</translation>
    </message>
    <message>
        <source>Brush diameter (+ and -)</source>
        <translation>画笔直径（+ 和 -）</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>延续</translation>
    </message>
    <message>
        <source>Click along an edge, and the outline follows it; Enter or the first point closes</source>
        <translation>沿边缘单击，轮廓会自动贴合；按 Enter 或单击起点闭合</translation>
    </message>
    <message>
        <source>Click an island to remove it; Ctrl+click keeps only that one</source>
        <translation>单击孤岛可将其移除；Ctrl+单击则仅保留该孤岛</translation>
    </message>
    <message>
        <source>Click inside; what is alike in all sequences is previewed</source>
        <translation>在区域内单击；将预览在所有序列中均相似的部分</translation>
    </message>
    <message>
        <source>Click to add points and drag to move them; Enter or the first point closes. Begin with Ctrl to erase</source>
        <translation>单击添加点，拖动移动点；按 Enter 或单击起点闭合。按住 Ctrl 开始则为擦除</translation>
    </message>
    <message>
        <source>Drag a box, or click inside the tumour; Ctrl+click is outside. Enter applies</source>
        <translation>拖出一个框，或在肿瘤内单击；Ctrl+单击表示肿瘤外。按 Enter 应用</translation>
    </message>
    <message>
        <source>Drag round the region; Ctrl erases</source>
        <translation>拖动圈出区域；按住 Ctrl 擦除</translation>
    </message>
    <message>
        <source>Drag to erase, in any view</source>
        <translation>在任意视图中拖动以擦除</translation>
    </message>
    <message>
        <source>Drag to paint, in any view; Ctrl erases</source>
        <translation>在任意视图中拖动以涂画；按住 Ctrl 擦除</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>橡皮擦</translation>
    </message>
    <message>
        <source>Fix %1</source>
        <translation>固定%1</translation>
    </message>
    <message>
        <source>How far a value may differ from the first point&apos;s, in percent of the sequence&apos;s range</source>
        <translation>允许与起点值相差的程度，以序列取值范围的百分比计</translation>
    </message>
    <message>
        <source>How far the region may grow from a click</source>
        <translation>区域可从单击处生长的最远距离</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>孤岛</translation>
    </message>
    <message>
        <source>Keep this sequence&apos;s range, in whichever view you draw</source>
        <translation>无论在哪个视图中绘制，均沿用此序列的范围</translation>
    </message>
    <message>
        <source>Larger brush or tolerance</source>
        <translation>增大画笔或容差</translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation>套索</translation>
    </message>
    <message>
        <source>Live wire</source>
        <translation>磁性套索</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Paints only tissue like that under the first point</source>
        <translation>仅涂画与起点处相似的组织</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>多边形</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>Region growing</source>
        <translation>区域生长</translation>
    </message>
    <message>
        <source>Smaller brush or tolerance</source>
        <translation>减小画笔或容差</translation>
    </message>
    <message>
        <source>Spline</source>
        <translation>样条</translation>
    </message>
    <message>
        <source>Take back the last point</source>
        <translation>撤销上一个点</translation>
    </message>
    <message>
        <source>The highest value to paint</source>
        <translation>可涂画的最高值</translation>
    </message>
    <message>
        <source>The lowest value to paint</source>
        <translation>可涂画的最低值</translation>
    </message>
    <message>
        <source>The outline goes on through the neighbouring slices or frames</source>
        <translation>将轮廓延续到相邻层面或帧</translation>
    </message>
    <message>
        <source>Threshold brush</source>
        <translation>阈值画笔</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>容差</translation>
    </message>
    <message>
        <source>Work through the slices: brushes are spheres, and growing, islands and the Mask menu act on the whole structure</source>
        <translation>跨层面操作：画笔为球形，区域生长、孤岛和“掩膜”菜单作用于整个结构</translation>
    </message>
    <message>
        <source>range</source>
        <translation>范围</translation>
    </message>
</context>
<context>
    <name>gynseg::ExperimentView</name>
    <message>
        <source>%1 of %2 trainings have ended. The comparison appears here after the last; choose a run to see its curves.</source>
        <translation>%2 项训练中已有 %1 项结束。全部结束后将在此显示比较结果；选择一项训练可查看其曲线。</translation>
    </message>
    <message>
        <source>Cancel experiment</source>
        <translation>取消实验</translation>
    </message>
    <message>
        <source>Compare the models again</source>
        <translation>重新比较模型</translation>
    </message>
    <message>
        <source>Comparing the models on the test cases…</source>
        <translation>正在测试病例上比较模型…</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Done.</source>
        <translation>已完成。</translation>
    </message>
    <message>
        <source>Done. Read the notes below the tables.</source>
        <translation>已完成。请阅读表格下方的注释。</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>另存为 CSV…</translation>
    </message>
    <message>
        <source>Save the tables in a new folder</source>
        <translation>将表格保存到新文件夹</translation>
    </message>
    <message>
        <source>Stop experiment</source>
        <translation>停止实验</translation>
    </message>
    <message>
        <source>Stop it; the models that are done stay</source>
        <translation>停止实验；已完成的模型将保留</translation>
    </message>
    <message>
        <source>Stop the experiment %1?</source>
        <translation>停止实验 %1？</translation>
    </message>
    <message>
        <source>There is no result. Resolve the problem below, if there is one, and try again.</source>
        <translation>没有结果。如下方显示有问题，请解决后重试。</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
</context>
<context>
    <name>gynseg::Export</name>
    <message>
        <source>A set, or case names with commas between</source>
        <translation>数据集，或以逗号分隔的病例名称</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>病例</translation>
    </message>
    <message>
        <source>DICOM SEG, sent to a PACS</source>
        <translation>DICOM SEG，发送到 PACS</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Export masks and images</source>
        <translation>导出掩膜和图像</translation>
    </message>
    <message>
        <source>Export to a new folder</source>
        <translation>导出到新文件夹</translation>
    </message>
    <message>
        <source>For return to the hospital&apos;s own systems. The audit trail records it.</source>
        <translation>用于回传医院自有系统。此操作将写入审计记录。</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Ground truth</source>
        <translation>金标准</translation>
    </message>
    <message>
        <source>Masks</source>
        <translation>掩膜</translation>
    </message>
    <message>
        <source>Model %1</source>
        <translation>模型 %1</translation>
    </message>
    <message>
        <source>Of the masks; the images match it</source>
        <translation>掩膜的格式；图像格式与之匹配</translation>
    </message>
    <message>
        <source>One is exported at a time</source>
        <translation>每次导出一个</translation>
    </message>
    <message>
        <source>Reader %1</source>
        <translation>阅片者 %1</translation>
    </message>
    <message>
        <source>Skipped %1: %2</source>
        <translation>已跳过 %1：%2</translation>
    </message>
    <message>
        <source>Structure</source>
        <translation>结构</translation>
    </message>
    <message>
        <source>Whose masks</source>
        <translation>掩膜来源</translation>
    </message>
    <message>
        <source>With names, record numbers and dates</source>
        <translation>包含姓名、病历号和日期</translation>
    </message>
    <message>
        <source>nnU-Net data set</source>
        <translation>nnU-Net 数据集</translation>
    </message>
</context>
<context>
    <name>gynseg::Filmstrip</name>
    <message>
        <source>The patient&apos;s frames</source>
        <translation>该患者的帧</translation>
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
        <translation>图库</translation>
    </message>
    <message>
        <source>Solid: ground truth. Dashed: prediction. Double-click a case to review it</source>
        <translation>实线：金标准。虚线：预测。双击病例进行审核</translation>
    </message>
    <message>
        <source>uncertainty %1</source>
        <translation>不确定性 %1</translation>
    </message>
</context>
<context>
    <name>gynseg::GestureSaver</name>
    <message>
        <source>the study is busy or slow to answer.</source>
        <translation>研究正忙或响应缓慢。</translation>
    </message>
    <message>
        <source>your last strokes on case %1 are not saved yet. Try again once they are.</source>
        <translation>您在病例 %1 上的最新笔画尚未保存。请待保存后重试。</translation>
    </message>
</context>
<context>
    <name>gynseg::Import</name>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Import a clinical table</source>
        <translation>导入临床数据表</translation>
    </message>
    <message>
        <source>Match by column</source>
        <translation>匹配列</translation>
    </message>
    <message>
        <source>Note on %1: %2</source>
        <translation>关于 %1 的说明：%2</translation>
    </message>
    <message>
        <source>Skipped %1: %2</source>
        <translation>已跳过 %1：%2</translation>
    </message>
    <message>
        <source>The heading of the case names, pseudonyms or record numbers</source>
        <translation>病例名称、假名或病历号所在列的标题</translation>
    </message>
    <message>
        <source>Unmatched %1: %2</source>
        <translation>未匹配 %1：%2</translation>
    </message>
    <message>
        <source>found by itself</source>
        <translation>自动识别</translation>
    </message>
</context>
<context>
    <name>gynseg::ImportPreview</name>
    <message>
        <source>  (check)</source>
        <translation>  （请核对）</translation>
    </message>
    <message>
        <source>%1, with the masks</source>
        <translation>%1，掩膜所在</translation>
    </message>
    <message>
        <source>Becomes</source>
        <translation>导入为</translation>
    </message>
    <message>
        <source>Cases found</source>
        <translation>找到的病例</translation>
    </message>
    <message>
        <source>Cases: %1   Separate masks: %2   Not importable: %3</source>
        <translation>病例：%1   独立掩膜：%2   无法导入：%3</translation>
    </message>
    <message>
        <source>Check: %1</source>
        <translation>请核对：%1</translation>
    </message>
    <message>
        <source>Correct this series in this case</source>
        <translation>更正此病例中的这一系列</translation>
    </message>
    <message>
        <source>Draw masks on %1 T2</source>
        <translation>在%1 T2 上绘制掩膜</translation>
    </message>
    <message>
        <source>For all</source>
        <translation>全部应用</translation>
    </message>
    <message>
        <source>Frames that are imported carry this flag as a field</source>
        <translation>导入的帧将以字段形式带有此标记</translation>
    </message>
    <message>
        <source>Give this role to the series with this description in every case</source>
        <translation>为所有病例中具有此描述的系列指定该角色</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Leave out Doppler</source>
        <translation>略去多普勒图像</translation>
    </message>
    <message>
        <source>Leave out split screens</source>
        <translation>略去分屏图像</translation>
    </message>
    <message>
        <source>Reference plane</source>
        <translation>参考平面</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>系列</translation>
    </message>
    <message>
        <source>Series of the chosen case</source>
        <translation>所选病例的系列</translation>
    </message>
    <message>
        <source>The first import settles this for the whole study</source>
        <translation>首次导入时即为整个研究确定此项</translation>
    </message>
    <message>
        <source>Untick a case to leave it out</source>
        <translation>取消勾选即可略去该病例</translation>
    </message>
    <message>
        <source>b = %1</source>
        <translation>b = %1</translation>
    </message>
    <message>
        <source>computed from the diffusion images</source>
        <translation>由弥散图像计算得出</translation>
    </message>
</context>
<context>
    <name>gynseg::JobMonitor</name>
    <message>
        <source>%1   ·   Losses with the box from ground truth   ·   Validation Dice on whole frames: %2</source>
        <translation>%1   ·   使用金标准框的损失   ·   整帧验证 Dice：%2</translation>
    </message>
    <message>
        <source>%1   ·   Validation Dice by fold: %2</source>
        <translation>%1   ·   各折验证 Dice：%2</translation>
    </message>
    <message>
        <source>Cancel training</source>
        <translation>取消训练</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Done. Draw with it on the Cases page, with the Model tool.</source>
        <translation>已完成。可在“病例”页通过“模型”工具用它勾画。</translation>
    </message>
    <message>
        <source>Done. The Review page shows how it does on the test cases.</source>
        <translation>已完成。“审核”页显示它在测试病例上的表现。</translation>
    </message>
    <message>
        <source>Each attempt, and what the worker printed</source>
        <translation>每次尝试及工作进程的输出</translation>
    </message>
    <message>
        <source>Failed: %1</source>
        <translation>失败：%1</translation>
    </message>
    <message>
        <source>Give it a higher priority than any other job</source>
        <translation>使其优先级高于其他所有任务</translation>
    </message>
    <message>
        <source>Go on from the checkpoint</source>
        <translation>从检查点继续</translation>
    </message>
    <message>
        <source>Go on from the last checkpoint</source>
        <translation>从最近的检查点继续</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation>已暂停。</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Run next</source>
        <translation>优先运行</translation>
    </message>
    <message>
        <source>Stop at a checkpoint, and free the device</source>
        <translation>在检查点停止并释放设备</translation>
    </message>
    <message>
        <source>Stop this job; no model is stored</source>
        <translation>停止此任务；不保存模型</translation>
    </message>
    <message>
        <source>Stop training</source>
        <translation>停止训练</translation>
    </message>
    <message>
        <source>Stop training %1? What it has learned so far is discarded.</source>
        <translation>停止训练 %1？目前已学到的内容将被丢弃。</translation>
    </message>
    <message>
        <source>Training progress</source>
        <translation>训练进度</translation>
    </message>
    <message>
        <source>Waiting for earlier jobs to finish.</source>
        <translation>正在等待先前的任务完成。</translation>
    </message>
</context>
<context>
    <name>gynseg::Layouts</name>
    <message>
        <source>Phase %1</source>
        <translation>第 %1 期</translation>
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
        <translation>第 %1 折训练</translation>
    </message>
    <message>
        <source>Fold %1 validation</source>
        <translation>第 %1 折验证</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>Loss curves</source>
        <translation>损失曲线</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步数</translation>
    </message>
</context>
<context>
    <name>gynseg::MainWindow</name>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Study</source>
        <translation>研究(&amp;S)</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>备份</translation>
    </message>
    <message>
        <source>Back up into a new folder</source>
        <translation>备份到新文件夹</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>备份…</translation>
    </message>
    <message>
        <source>Bring a study back from a backup, or from a folder in its snapshots</source>
        <translation>从备份或快照中的文件夹恢复研究</translation>
    </message>
    <message>
        <source>Check the database, the checksums and the audit chain</source>
        <translation>检查数据库、校验和与审计链</translation>
    </message>
    <message>
        <source>Choose the backup or snapshot</source>
        <translation>选择备份或快照</translation>
    </message>
    <message>
        <source>Choose the study, or an empty folder</source>
        <translation>选择研究或空文件夹</translation>
    </message>
    <message>
        <source>Close the window; training goes on</source>
        <translation>关闭窗口；训练继续进行</translation>
    </message>
    <message>
        <source>Copy the study into a new folder; work can go on</source>
        <translation>将研究复制到新文件夹；期间可继续工作</translation>
    </message>
    <message>
        <source>Generate synthetic cases and train on them, in about two minutes</source>
        <translation>生成合成病例并用其训练，约需两分钟</translation>
    </message>
    <message>
        <source>Keys…</source>
        <translation>快捷键…</translation>
    </message>
    <message>
        <source>List and change the shortcuts</source>
        <translation>查看和更改快捷键</translation>
    </message>
    <message>
        <source>Lose them</source>
        <translation>放弃笔画</translation>
    </message>
    <message>
        <source>Make %1 what %2 holds? Work that was done since is kept only as a snapshot.</source>
        <translation>将 %1 恢复为 %2 中的内容？此后所做的工作仅以快照形式保留。</translation>
    </message>
    <message>
        <source>Make a demo study…</source>
        <translation>创建演示研究…</translation>
    </message>
    <message>
        <source>Make a study for these images in a new folder</source>
        <translation>在新文件夹中为这些图像创建研究</translation>
    </message>
    <message>
        <source>New study</source>
        <translation>新建研究</translation>
    </message>
    <message>
        <source>New study…</source>
        <translation>新建研究…</translation>
    </message>
    <message>
        <source>Open a study&apos;s folder</source>
        <translation>打开研究文件夹</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>最近打开</translation>
    </message>
    <message>
        <source>Open study</source>
        <translation>打开研究</translation>
    </message>
    <message>
        <source>Open study…</source>
        <translation>打开研究…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>恢复…</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
    <message>
        <source>Some strokes could not be saved. If you leave this study now, they are lost.</source>
        <translation>部分笔画未能保存。若现在离开此研究，这些笔画将丢失。</translation>
    </message>
    <message>
        <source>Start an empty study in a new folder</source>
        <translation>在新文件夹中创建空白研究</translation>
    </message>
    <message>
        <source>The language changes when gynseg next starts.</source>
        <translation>语言将在下次启动 gynseg 时更改。</translation>
    </message>
    <message>
        <source>The study has faults. Restore it from a backup.</source>
        <translation>研究存在错误。请从备份恢复。</translation>
    </message>
    <message>
        <source>The study is sound.</source>
        <translation>研究完好。</translation>
    </message>
    <message>
        <source>This machine</source>
        <translation>本机</translation>
    </message>
    <message>
        <source>This machine…</source>
        <translation>本机…</translation>
    </message>
    <message>
        <source>Verify study</source>
        <translation>校验研究</translation>
    </message>
    <message>
        <source>Which device will train, and why</source>
        <translation>将用哪个设备训练及其原因</translation>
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
        <translation>%1 像素</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>已确认</translation>
    </message>
    <message>
        <source>Approved as showing none</source>
        <translation>已确认未见</translation>
    </message>
    <message>
        <source>Blinded read</source>
        <translation>盲法阅片</translation>
    </message>
    <message>
        <source>Differs from the ground truth</source>
        <translation>与金标准不同</translation>
    </message>
    <message>
        <source>Differs from your approval</source>
        <translation>与您确认的版本不同</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>草稿</translation>
    </message>
    <message>
        <source>No mask yet: pick a tool and outline it</source>
        <translation>尚无掩膜：请选择工具进行勾画</translation>
    </message>
    <message>
        <source>Working; Esc cancels</source>
        <translation>处理中；按 Esc 取消</translation>
    </message>
    <message>
        <source>frame shows none</source>
        <translation>此帧未见</translation>
    </message>
    <message>
        <source>frame unread</source>
        <translation>此帧未阅</translation>
    </message>
    <message>
        <source>longest %1 %2</source>
        <translation>最长径 %1 %2</translation>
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
        <translation>像素</translation>
    </message>
</context>
<context>
    <name>gynseg::MaskEditor</name>
    <message>
        <source>%1 changed nothing</source>
        <translation>%1未产生任何更改</translation>
    </message>
    <message>
        <source>%1 finds nothing to add; Esc cancels</source>
        <translation>%1未找到可添加的内容；按 Esc 取消</translation>
    </message>
    <message>
        <source>First apply the preview (Enter) or cancel it (Esc)</source>
        <translation>请先应用预览（Enter）或取消预览（Esc）</translation>
    </message>
    <message>
        <source>First train a model with the recipe promptable, on the Train page</source>
        <translation>请先在“训练”页用 promptable 方案训练模型</translation>
    </message>
    <message>
        <source>Point at a view of the masks&apos; own slices for that</source>
        <translation>请将指针移到显示掩膜原始层面的视图上再操作</translation>
    </message>
    <message>
        <source>Preview: Enter applies, Esc cancels</source>
        <translation>预览：按 Enter 应用，按 Esc 取消</translation>
    </message>
    <message>
        <source>Redid: %1</source>
        <translation>已重做：%1</translation>
    </message>
    <message>
        <source>The operation was abandoned</source>
        <translation>操作已中止</translation>
    </message>
    <message>
        <source>Undid: %1</source>
        <translation>已撤销：%1</translation>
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
        <translation> 像素</translation>
    </message>
    <message>
        <source>Adds this slice&apos;s mask there, and goes there</source>
        <translation>将此层面的掩膜添加到该层面，并转到该层面</translation>
    </message>
    <message>
        <source>Copy to the next slice</source>
        <translation>复制到下一层面</translation>
    </message>
    <message>
        <source>Copy to the previous slice</source>
        <translation>复制到上一层面</translation>
    </message>
    <message>
        <source>Counts a cine&apos;s frame as read although it has no mask, or takes that back</source>
        <translation>将动态图像中没有掩膜的帧计为已阅，或取消此设定</translation>
    </message>
    <message>
        <source>Fill, smooth, grow, copy, interpolate, import</source>
        <translation>填充、平滑、扩张、复制、插值、导入</translation>
    </message>
    <message>
        <source>Fills what the mask encloses within a slice</source>
        <translation>填充层面内被掩膜包围的区域</translation>
    </message>
    <message>
        <source>Grows by the margin</source>
        <translation>按边距扩张</translation>
    </message>
    <message>
        <source>Import a mask</source>
        <translation>导入掩膜</translation>
    </message>
    <message>
        <source>Import a mask…</source>
        <translation>导入掩膜…</translation>
    </message>
    <message>
        <source>Interpolate between slices</source>
        <translation>层面间插值</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>边距</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>掩膜</translation>
    </message>
    <message>
        <source>Nothing to redo</source>
        <translation>没有可重做的操作</translation>
    </message>
    <message>
        <source>Nothing to undo</source>
        <translation>没有可撤销的操作</translation>
    </message>
    <message>
        <source>Of smoothing, growing and shrinking; at least one pixel</source>
        <translation>用于平滑、扩张和收缩；至少一个像素</translation>
    </message>
    <message>
        <source>On the whole structure:</source>
        <translation>对整个结构：</translation>
    </message>
    <message>
        <source>On this slice:</source>
        <translation>对此层面：</translation>
    </message>
    <message>
        <source>Previews the empty slices between drawn ones, filled; draw on, and it follows</source>
        <translation>预览已绘层面之间空白层面的填充结果；继续绘制时会随之更新</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation>重做：%1</translation>
    </message>
    <message>
        <source>Removes every other island</source>
        <translation>移除其他所有孤岛</translation>
    </message>
    <message>
        <source>Removes the mask; this can be undone</source>
        <translation>移除掩膜；可撤销</translation>
    </message>
    <message>
        <source>Replace this structure&apos;s mask with one from a file; this can be undone</source>
        <translation>用文件中的掩膜替换此结构的掩膜；可撤销</translation>
    </message>
    <message>
        <source>Rounds off what is finer than the margin</source>
        <translation>磨平小于边距的细节</translation>
    </message>
    <message>
        <source>Shrinks by the margin</source>
        <translation>按边距收缩</translation>
    </message>
    <message>
        <source>This frame shows none</source>
        <translation>此帧未见</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>撤销：%1</translation>
    </message>
    <message>
        <source>the mask was not imported, since you left case %1. Import it again.</source>
        <translation>您已离开病例 %1，因此掩膜未导入。请重新导入。</translation>
    </message>
</context>
<context>
    <name>gynseg::Models</name>
    <message>
        <source> min</source>
        <translation> 分钟</translation>
    </message>
    <message>
        <source>A case without a mask opens with this model&apos;s suggestion, except in a blinded read.</source>
        <translation>打开没有掩膜的病例时会显示此模型的建议，盲法阅片除外。</translation>
    </message>
    <message>
        <source>A copy of the model goes on learning, with the masks that were approved since. It is then set against the old one, which stays.</source>
        <translation>模型的副本将利用此后确认的掩膜继续学习，随后与旧模型比较；旧模型仍保留。</translation>
    </message>
    <message>
        <source>As one file, for another study</source>
        <translation>导出为单个文件，供其他研究使用</translation>
    </message>
    <message>
        <source>Delete a model</source>
        <translation>删除模型</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>Export a model</source>
        <translation>导出模型</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Fine-tune it on the newly approved masks</source>
        <translation>用新确认的掩膜进行微调</translation>
    </message>
    <message>
        <source>For all folds together</source>
        <translation>所有折合计</translation>
    </message>
    <message>
        <source>Import a model</source>
        <translation>导入模型</translation>
    </message>
    <message>
        <source>Imported the model %1.</source>
        <translation>已导入模型 %1。</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>导入…</translation>
    </message>
    <message>
        <source>It gets the name of its file</source>
        <translation>模型将以其文件名命名</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Models also help with test cases</source>
        <translation>测试病例也允许模型辅助</translation>
    </message>
    <message>
        <source>Move a model to the bin</source>
        <translation>将模型移到回收站</translation>
    </message>
    <message>
        <source>Move to the bin</source>
        <translation>移到回收站</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>评分</translation>
    </message>
    <message>
        <source>Score a promptable model</source>
        <translation>为可提示模型评分</translation>
    </message>
    <message>
        <source>Score a promptable model…</source>
        <translation>为可提示模型评分…</translation>
    </message>
    <message>
        <source>Simulated reader</source>
        <translation>模拟阅片者</translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>Suggestions…</source>
        <translation>建议…</translation>
    </message>
    <message>
        <source>The model %1 is in the bin, on the Cohort page.</source>
        <translation>模型 %1 已移到“队列”页的回收站。</translation>
    </message>
    <message>
        <source>The model that draws first, for every reader</source>
        <translation>为所有阅片者预先勾画的模型</translation>
    </message>
    <message>
        <source>The model to start from</source>
        <translation>作为起点的模型</translation>
    </message>
    <message>
        <source>Their scores are then marked as assisted</source>
        <translation>其评分将被标为模型辅助</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>Update a model</source>
        <translation>更新模型</translation>
    </message>
    <message>
        <source>Update the model…</source>
        <translation>更新模型…</translation>
    </message>
    <message>
        <source>Update, export and import models</source>
        <translation>更新、导出和导入模型</translation>
    </message>
    <message>
        <source>Which model draws first</source>
        <translation>由哪个模型预先勾画</translation>
    </message>
    <message>
        <source>With a simulated reader, on the test cases</source>
        <translation>由模拟阅片者在测试病例上进行</translation>
    </message>
    <message>
        <source>a third of its steps</source>
        <translation>原步数的三分之一</translation>
    </message>
    <message>
        <source>always the newest</source>
        <translation>始终使用最新模型</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
</context>
<context>
    <name>gynseg::Pacs</name>
    <message>
        <source>* matches any text</source>
        <translation>* 可匹配任意文本</translation>
    </message>
    <message>
        <source>A host name or IP address</source>
        <translation>主机名或 IP 地址</translation>
    </message>
    <message>
        <source>Accession</source>
        <translation>检查号</translation>
    </message>
    <message>
        <source>Accession number</source>
        <translation>检查号</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>描述</translation>
    </message>
    <message>
        <source>Examinations</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Examinations found: %1. Select those to import.</source>
        <translation>找到的检查：%1。请选择要导入的检查。</translation>
    </message>
    <message>
        <source>Import from a PACS</source>
        <translation>从 PACS 导入</translation>
    </message>
    <message>
        <source>Its AE title</source>
        <translation>对方 AE 名称</translation>
    </message>
    <message>
        <source>Its DICOM port</source>
        <translation>对方 DICOM 端口</translation>
    </message>
    <message>
        <source>List the examinations that match (Enter)</source>
        <translation>列出匹配的检查（Enter）</translation>
    </message>
    <message>
        <source>Modality</source>
        <translation>模态</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>One day, or a range</source>
        <translation>某一天或日期范围</translation>
    </message>
    <message>
        <source>Our AE title</source>
        <translation>本机 AE 名称</translation>
    </message>
    <message>
        <source>PACS</source>
        <translation>PACS</translation>
    </message>
    <message>
        <source>PACS address</source>
        <translation>PACS 地址</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>Problem: %1</source>
        <translation>问题：%1</translation>
    </message>
    <message>
        <source>Record number</source>
        <translation>病历号</translation>
    </message>
    <message>
        <source>Retrieve</source>
        <translation>获取</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Search, then select the examinations to import.</source>
        <translation>请先搜索，再选择要导入的检查。</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>Such as MR or US</source>
        <translation>例如 MR 或 US</translation>
    </message>
    <message>
        <source>The PACS has to know it</source>
        <translation>须已在 PACS 中登记</translation>
    </message>
    <message>
        <source>The called AE title</source>
        <translation>被叫方 AE 名称</translation>
    </message>
</context>
<context>
    <name>gynseg::Pane</name>
    <message>
        <source>%1 masks</source>
        <translation>%1 掩膜</translation>
    </message>
    <message>
        <source>%1 reformat</source>
        <translation>%1重建</translation>
    </message>
    <message>
        <source>%1: the masks&apos; slices</source>
        <translation>%1：掩膜所在层面</translation>
    </message>
    <message>
        <source>%1: this series&apos; own slices</source>
        <translation>%1：此系列的原始层面</translation>
    </message>
    <message>
        <source>3-D</source>
        <translation>3D</translation>
    </message>
    <message>
        <source>ADC 0 to 3000</source>
        <translation>ADC 0 至 3000</translation>
    </message>
    <message>
        <source>ADC 400 to 1800</source>
        <translation>ADC 400 至 1800</translation>
    </message>
    <message>
        <source>Around the mask</source>
        <translation>掩膜周围</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Axial</source>
        <translation>轴位</translation>
    </message>
    <message>
        <source>Bright tissue</source>
        <translation>高亮组织</translation>
    </message>
    <message>
        <source>Close this view</source>
        <translation>关闭此视图</translation>
    </message>
    <message>
        <source>Coronal</source>
        <translation>冠状位</translation>
    </message>
    <message>
        <source>Dark tissue</source>
        <translation>低亮组织</translation>
    </message>
    <message>
        <source>Fuse with</source>
        <translation>融合对象</translation>
    </message>
    <message>
        <source>Maximise or restore</source>
        <translation>最大化或还原</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Sagittal</source>
        <translation>矢状位</translation>
    </message>
    <message>
        <source>Sequence</source>
        <translation>序列</translation>
    </message>
    <message>
        <source>The b-value or contrast phase (, and .)</source>
        <translation>b 值或增强期相（, 和 .）</translation>
    </message>
    <message>
        <source>The sequence in this view ([ and ])</source>
        <translation>此视图中的序列（[ 和 ]）</translation>
    </message>
    <message>
        <source>This slice</source>
        <translation>此层面</translation>
    </message>
    <message>
        <source>This view&apos;s plane, fusion and window</source>
        <translation>此视图的平面、融合和窗宽窗位</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>窗宽窗位</translation>
    </message>
    <message>
        <source>Window of the colours</source>
        <translation>伪彩窗宽窗位</translation>
    </message>
    <message>
        <source>b-value or phase</source>
        <translation>b 值或期相</translation>
    </message>
</context>
<context>
    <name>gynseg::PaneGrid</name>
    <message>
        <source>aligned</source>
        <translation>已对齐</translation>
    </message>
    <message>
        <source>b = %1</source>
        <translation>b = %1</translation>
    </message>
    <message>
        <source>covers %1%</source>
        <translation>覆盖 %1%</translation>
    </message>
</context>
<context>
    <name>gynseg::PredictionDialog</name>
    <message>
        <source>Case</source>
        <translation>病例</translation>
    </message>
    <message>
        <source>Cases without ground truth come first</source>
        <translation>无金标准的病例排在前面</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Close (Esc)</source>
        <translation>关闭（Esc）</translation>
    </message>
    <message>
        <source>Disagreement of the folds</source>
        <translation>各折间的分歧</translation>
    </message>
    <message>
        <source>Drag a box around the tumour, with some room. The mask stays inside it; the dashed line shows what the model saw.</source>
        <translation>在肿瘤周围拖出一个框，并留出余量。掩膜限于框内；虚线表示模型看到的范围。</translation>
    </message>
    <message>
        <source>Frame with its prediction</source>
        <translation>帧及其预测</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>掩膜</translation>
    </message>
    <message>
        <source>No case has the sequences that this model needs.</source>
        <translation>没有病例具备此模型所需的序列。</translation>
    </message>
    <message>
        <source>Not predicted yet.</source>
        <translation>尚未预测。</translation>
    </message>
    <message>
        <source>Predict the whole frame</source>
        <translation>预测整帧</translation>
    </message>
    <message>
        <source>Predict this case without a box</source>
        <translation>不使用框预测此病例</translation>
    </message>
    <message>
        <source>Predict with %1</source>
        <translation>用 %1 预测</translation>
    </message>
    <message>
        <source>Predicted: %1.</source>
        <translation>已预测：%1。</translation>
    </message>
    <message>
        <source>Predicting…</source>
        <translation>正在预测…</translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>概率</translation>
    </message>
    <message>
        <source>Save maps</source>
        <translation>保存分布图</translation>
    </message>
    <message>
        <source>Save maps…</source>
        <translation>保存分布图…</translation>
    </message>
    <message>
        <source>Save the maps in a new folder</source>
        <translation>将分布图保存到新文件夹</translation>
    </message>
    <message>
        <source>Save the probabilities and the folds&apos; disagreement as NIfTI</source>
        <translation>将概率和各折分歧保存为 NIfTI</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Slice</source>
        <translation>层面</translation>
    </message>
    <message>
        <source>The folds disagree on %1% of what any of them calls tumour.</source>
        <translation>在任一折判为肿瘤的区域中，各折对其中 %1% 存在分歧。</translation>
    </message>
    <message>
        <source>There is no result; the main window says why.</source>
        <translation>没有结果；原因见主窗口。</translation>
    </message>
    <message>
        <source>What is drawn over the image; stronger colour is a higher value</source>
        <translation>叠加在图像上的内容；颜色越浓，数值越高</translation>
    </message>
</context>
<context>
    <name>gynseg::Prompts</name>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Save as CSV</source>
        <translation>另存为 CSV</translation>
    </message>
    <message>
        <source>Save the tables in a new folder</source>
        <translation>将表格保存到新文件夹</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
    <message>
        <source>Saved %1. Notes: %2, such as %3</source>
        <translation>已保存 %1。说明：%2 条，例如 %3</translation>
    </message>
    <message>
        <source>There are several labels. Select those that make up the tumour.</source>
        <translation>存在多个标签。请选择构成肿瘤的标签。</translation>
    </message>
    <message>
        <source>Which labels are tumour?</source>
        <translation>哪些标签是肿瘤？</translation>
    </message>
</context>
<context>
    <name>gynseg::QueueView</name>
    <message>
        <source>Cases to review, with their scores</source>
        <translation>待审核的病例及其评分</translation>
    </message>
    <message>
        <source>Summary of the scores</source>
        <translation>评分汇总</translation>
    </message>
</context>
<context>
    <name>gynseg::ReadingFlow</name>
    <message>
        <source>&amp;No tumour visible</source>
        <translation>未见肿瘤(&amp;N)</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>确认</translation>
    </message>
    <message>
        <source>Approve case %1 as showing no tumour?</source>
        <translation>确认病例 %1 未见肿瘤？</translation>
    </message>
    <message>
        <source>Approve this case as showing no tumour, and go to the next</source>
        <translation>确认此病例未见肿瘤，并转到下一例</translation>
    </message>
    <message>
        <source>Approve your masks, and go to the next case to read</source>
        <translation>确认您的掩膜，并转到下一个待阅片病例</translation>
    </message>
    <message>
        <source>Approve your masks, and stay on this case</source>
        <translation>确认您的掩膜，并停留在此病例</translation>
    </message>
    <message>
        <source>Everyone in the study sees it, so name no patient</source>
        <translation>研究中所有人均可见，请勿写明患者身份</translation>
    </message>
    <message>
        <source>Finish and next</source>
        <translation>完成并继续</translation>
    </message>
    <message>
        <source>First apply the preview (Enter) or cancel it (Esc)</source>
        <translation>请先应用预览（Enter）或取消预览（Esc）</translation>
    </message>
    <message>
        <source>Flag and next</source>
        <translation>标记并继续</translation>
    </message>
    <message>
        <source>Flag case %1</source>
        <translation>标记病例 %1</translation>
    </message>
    <message>
        <source>Flag…</source>
        <translation>标记…</translation>
    </message>
    <message>
        <source>Its mask is cleared; that can be undone.</source>
        <translation>其掩膜将被清除；可撤销。</translation>
    </message>
    <message>
        <source>Leave this case until last</source>
        <translation>将此病例留到最后</translation>
    </message>
    <message>
        <source>No tumour</source>
        <translation>无肿瘤</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Put the case back on your worklist</source>
        <translation>将病例放回您的工作列表</translation>
    </message>
    <message>
        <source>Put this case aside with a note</source>
        <translation>添加备注并搁置此病例</translation>
    </message>
    <message>
        <source>Remove the flag</source>
        <translation>取消标记</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Such as: motion on T2. Name no patient.</source>
        <translation>例如：T2 有运动伪影。请勿写明患者身份。</translation>
    </message>
</context>
<context>
    <name>gynseg::Reads</name>
    <message>
        <source>A second reader, who checks and may change each mask</source>
        <translation>第二位阅片者，负责核查并可修改每个掩膜</translation>
    </message>
    <message>
        <source>Also assign and send those that nobody is reading</source>
        <translation>同时分配并发送尚无人阅片的病例</translation>
    </message>
    <message>
        <source>Assign</source>
        <translation>分配</translation>
    </message>
    <message>
        <source>Assign %L1 cases</source>
        <translation>分配 %L1 个病例</translation>
    </message>
    <message>
        <source>Blinded</source>
        <translation>盲法</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>选择文件夹…</translation>
    </message>
    <message>
        <source>Choose a method</source>
        <translation>选择方法</translation>
    </message>
    <message>
        <source>Choose the packet&apos;s study.sqlite, or its zip archive</source>
        <translation>选择阅片包的 study.sqlite 或其 zip 压缩包</translation>
    </message>
    <message>
        <source>Confirmed by</source>
        <translation>复核者</translation>
    </message>
    <message>
        <source>Each case</source>
        <translation>每个病例</translation>
    </message>
    <message>
        <source>Ground truth</source>
        <translation>金标准</translation>
    </message>
    <message>
        <source>Make the packet in a new folder</source>
        <translation>在新文件夹中创建阅片包</translation>
    </message>
    <message>
        <source>Merge a packet</source>
        <translation>合并阅片包</translation>
    </message>
    <message>
        <source>Otherwise it holds only the reads that are assigned to this reader</source>
        <translation>否则仅包含已分配给此阅片者的阅片</translation>
    </message>
    <message>
        <source>Reader</source>
        <translation>阅片者</translation>
    </message>
    <message>
        <source>Readers</source>
        <translation>阅片者</translation>
    </message>
    <message>
        <source>Readers see no other mask and no prediction until the case is settled</source>
        <translation>病例裁定前，阅片者看不到其他掩膜和预测</translation>
    </message>
    <message>
        <source>Reads taken back: %1.</source>
        <translation>已收回的阅片：%1。</translation>
    </message>
    <message>
        <source>Send a packet</source>
        <translation>发送阅片包</translation>
    </message>
    <message>
        <source>Send a packet from %L1 cases</source>
        <translation>从 %L1 个病例生成并发送阅片包</translation>
    </message>
    <message>
        <source>Settle</source>
        <translation>裁定</translation>
    </message>
    <message>
        <source>Settle the reads of %L1 cases</source>
        <translation>裁定 %L1 个病例的阅片</translation>
    </message>
    <message>
        <source>Skipped %1: %2</source>
        <translation>已跳过 %1：%2</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>收回</translation>
    </message>
    <message>
        <source>Take back the reads of %L1 cases</source>
        <translation>收回 %L1 个病例的阅片</translation>
    </message>
    <message>
        <source>The cases are dealt evenly</source>
        <translation>病例将平均分配</translation>
    </message>
    <message>
        <source>The packet is a small study that names no patient. The reader opens it in gynseg, and sends it back.</source>
        <translation>阅片包是一个不含患者身份的小型研究。阅片者在 gynseg 中将其打开，完成后发回。</translation>
    </message>
    <message>
        <source>Their account names, with commas between</source>
        <translation>阅片者的账户名，以逗号分隔</translation>
    </message>
    <message>
        <source>To adjudicate a case instead, open it, compare and restore its reads under Versions, and approve your mask.</source>
        <translation>如需人工仲裁，请打开病例，在“版本”中比较并恢复各次阅片，然后确认您的掩膜。</translation>
    </message>
    <message>
        <source>Whom it is for</source>
        <translation>接收者</translation>
    </message>
    <message>
        <source>Whose masks</source>
        <translation>掩膜来源</translation>
    </message>
    <message>
        <source>Whose unfinished reads go; what they drew stays</source>
        <translation>收回谁的未完成阅片；其已绘内容将保留</translation>
    </message>
    <message>
        <source>With two reads, the majority is what both have</source>
        <translation>只有两次阅片时，多数结果即两者的交集</translation>
    </message>
    <message>
        <source>all readers</source>
        <translation>所有阅片者</translation>
    </message>
    <message>
        <source>is read by all of them</source>
        <translation>由所有人阅片</translation>
    </message>
    <message>
        <source>is read by one of them</source>
        <translation>由其中一人阅片</translation>
    </message>
    <message>
        <source>is read by two of them</source>
        <translation>由其中两人阅片</translation>
    </message>
    <message>
        <source>is read twice by one of them</source>
        <translation>由其中一人阅片两次</translation>
    </message>
    <message>
        <source>nobody</source>
        <translation>无人</translation>
    </message>
    <message>
        <source>one reader&apos;s masks</source>
        <translation>某位阅片者的掩膜</translation>
    </message>
    <message>
        <source>the STAPLE estimate</source>
        <translation>STAPLE 估计</translation>
    </message>
    <message>
        <source>the majority of the reads</source>
        <translation>各次阅片的多数结果</translation>
    </message>
    <message>
        <source>the one that the case has</source>
        <translation>病例现有的金标准</translation>
    </message>
</context>
<context>
    <name>gynseg::RecipeForm</name>
    <message>
        <source> epochs</source>
        <translation> 轮</translation>
    </message>
    <message>
        <source> pixels</source>
        <translation> 像素</translation>
    </message>
    <message>
        <source> slices</source>
        <translation> 个层面</translation>
    </message>
    <message>
        <source> steps</source>
        <translation> 步</translation>
    </message>
    <message>
        <source>An encoder that has learned from photographs needs fewer cases and less time</source>
        <translation>经照片预训练的编码器所需的病例和时间更少</translation>
    </message>
    <message>
        <source>Any of the recipe&apos;s settings, as KEY=VALUE with spaces between</source>
        <translation>方案的任意设置，格式为 KEY=VALUE，以空格分隔</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>批大小</translation>
    </message>
    <message>
        <source>Choose a recipe file</source>
        <translation>选择方案文件</translation>
    </message>
    <message>
        <source>Choose timm&apos;s safetensors file</source>
        <translation>选择 timm 的 safetensors 文件</translation>
    </message>
    <message>
        <source>Encoder</source>
        <translation>编码器</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>来自文件…</translation>
    </message>
    <message>
        <source>From scratch</source>
        <translation>从头训练</translation>
    </message>
    <message>
        <source>How many slices each step learns from</source>
        <translation>每步学习的层面数</translation>
    </message>
    <message>
        <source>Image size</source>
        <translation>图像尺寸</translation>
    </message>
    <message>
        <source>ImageNet weights</source>
        <translation>ImageNet 权重</translation>
    </message>
    <message>
        <source>Keep the encoder fixed</source>
        <translation>冻结编码器</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>训练量</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>Of each fold&apos;s training; an epoch shows the network every slice once</source>
        <translation>每折的训练量；一轮即网络遍历所有层面一次</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Save all of these settings as a file that you can edit</source>
        <translation>将所有这些设置保存为可编辑的文件</translation>
    </message>
    <message>
        <source>Save as a recipe file</source>
        <translation>另存为方案文件</translation>
    </message>
    <message>
        <source>Save as a recipe file…</source>
        <translation>另存为方案文件…</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
    <message>
        <source>The kind of network</source>
        <translation>网络类型</translation>
    </message>
    <message>
        <source>The protocol that fills in the settings below</source>
        <translation>用于填写下方设置的预设方案</translation>
    </message>
    <message>
        <source>The side of what the network sees; half the size takes a quarter of the time</source>
        <translation>网络输入的边长；尺寸减半，耗时降为四分之一</translation>
    </message>
    <message>
        <source>Train the decoder alone</source>
        <translation>仅训练解码器</translation>
    </message>
    <message>
        <source>Weights from a file…</source>
        <translation>来自文件的权重…</translation>
    </message>
    <message>
        <source>such as learningRate=0.001</source>
        <translation>例如 learningRate=0.001</translation>
    </message>
</context>
<context>
    <name>gynseg::Report</name>
    <message>
        <source>At the top of the report</source>
        <translation>显示在报告顶部</translation>
    </message>
    <message>
        <source>Each gets a section</source>
        <translation>每项单列一节</translation>
    </message>
    <message>
        <source>Experiments</source>
        <translation>实验</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Only these fields</source>
        <translation>仅限这些字段</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Save the report</source>
        <translation>保存报告</translation>
    </message>
    <message>
        <source>Those of one modality are compared</source>
        <translation>同一模态的模型将相互比较</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Tumour segmentation study</source>
        <translation>肿瘤分割研究</translation>
    </message>
    <message>
        <source>With none ticked, it describes all that suit</source>
        <translation>若均未勾选，则描述所有适用的字段</translation>
    </message>
</context>
<context>
    <name>gynseg::ResultPanel</name>
    <message>
        <source>Save as CSV…</source>
        <translation>另存为 CSV…</translation>
    </message>
    <message>
        <source>Save chart</source>
        <translation>保存图表</translation>
    </message>
    <message>
        <source>Save chart…</source>
        <translation>保存图表…</translation>
    </message>
    <message>
        <source>Save the chart as SVG, PDF or PNG</source>
        <translation>将图表保存为 SVG、PDF 或 PNG</translation>
    </message>
    <message>
        <source>Save the tables in a new folder</source>
        <translation>将表格保存到新文件夹</translation>
    </message>
</context>
<context>
    <name>gynseg::ReviewChoiceBar</name>
    <message>
        <source>Another model, whose predictions of whole frames are shown too</source>
        <translation>另一个模型，其整帧预测将一并显示</translation>
    </message>
    <message>
        <source>Cases and box</source>
        <translation>病例和框</translation>
    </message>
    <message>
        <source>Cases without ground truth</source>
        <translation>无金标准的病例</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Second model</source>
        <translation>第二个模型</translation>
    </message>
    <message>
        <source>Test cases, %1</source>
        <translation>测试病例，%1</translation>
    </message>
    <message>
        <source>The model whose predictions are shown</source>
        <translation>要显示其预测的模型</translation>
    </message>
    <message>
        <source>Validation cases, %1</source>
        <translation>验证病例，%1</translation>
    </message>
    <message>
        <source>Which cases are reviewed, and what the model sees of them</source>
        <translation>审核哪些病例，以及模型看到的范围</translation>
    </message>
    <message>
        <source>alone</source>
        <translation>单独显示</translation>
    </message>
    <message>
        <source>beside %1</source>
        <translation>与 %1 对照</translation>
    </message>
</context>
<context>
    <name>gynseg::ReviewPage</name>
    <message>
        <source>Evaluation</source>
        <translation>评估</translation>
    </message>
    <message>
        <source>Every model that can predict the same test cases, with paired tests.</source>
        <translation>所有能预测相同测试病例的模型，附配对检验。</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>图库</translation>
    </message>
    <message>
        <source>Measure this model again</source>
        <translation>重新评估此模型</translation>
    </message>
    <message>
        <source>Measurements are cut into thirds. Click a point to review its case.</source>
        <translation>测量值按三分位分组。单击数据点可审核相应病例。</translation>
    </message>
    <message>
        <source>Measuring %1…</source>
        <translation>正在评估 %1…</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>注意：%1</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>排序</translation>
    </message>
    <message>
        <source>Predict a case…</source>
        <translation>预测病例…</translation>
    </message>
    <message>
        <source>Predict any case, and see its probabilities and the folds&apos; disagreement</source>
        <translation>预测任意病例，并查看其概率和各折分歧</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>待办列表</translation>
    </message>
    <message>
        <source>Report…</source>
        <translation>报告…</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>另存为 CSV…</translation>
    </message>
    <message>
        <source>Save the scores for a spreadsheet or statistics program</source>
        <translation>保存评分，供电子表格或统计软件使用</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Subgroups</source>
        <translation>亚组</translation>
    </message>
    <message>
        <source>Subgroups by</source>
        <translation>亚组依据</translation>
    </message>
    <message>
        <source>The order of the queue and the gallery</source>
        <translation>待办列表和图库的顺序</translation>
    </message>
    <message>
        <source>The paper&apos;s tables, charts and methods, as PDF or HTML</source>
        <translation>论文所需的表格、图表和方法，PDF 或 HTML 格式</translation>
    </message>
    <message>
        <source>The same seed gives the same order, so its first cases are a random sample</source>
        <translation>种子相同则顺序相同，因此排在前面的病例即为随机样本</translation>
    </message>
    <message>
        <source>The tumour&apos;s size, or a clinical field</source>
        <translation>肿瘤大小或临床字段</translation>
    </message>
    <message>
        <source>There is no case to review here. Choose other cases above.</source>
        <translation>此处没有可审核的病例。请在上方选择其他病例。</translation>
    </message>
    <message>
        <source>There is no model yet. Train one on the Train page.</source>
        <translation>还没有模型。请在“训练”页训练一个。</translation>
    </message>
    <message>
        <source>There is no result. Resolve the problem below, if there is one, and try again.</source>
        <translation>没有结果。如下方显示有问题，请解决后重试。</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>What this model&apos;s numbers rest on. Double-click a result to list its mask versions.</source>
        <translation>此模型各项数值的依据。双击结果可列出其掩膜版本。</translation>
    </message>
    <message>
        <source>in random order</source>
        <translation>随机顺序</translation>
    </message>
    <message>
        <source>most uncertain first</source>
        <translation>最不确定的在前</translation>
    </message>
    <message>
        <source>seed </source>
        <translation>种子 </translation>
    </message>
    <message>
        <source>worst Dice first</source>
        <translation>Dice 最低的在前</translation>
    </message>
</context>
<context>
    <name>gynseg::Scores</name>
    <message>
        <source>%1 (assisted)</source>
        <translation>%1（模型辅助）</translation>
    </message>
    <message>
        <source>%1 with the box from ground truth, %2 on the whole frame</source>
        <translation>使用金标准框为 %1，整帧为 %2</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95% 置信区间</translation>
    </message>
    <message>
        <source>All cases</source>
        <translation>所有病例</translation>
    </message>
    <message>
        <source>Box from ground truth</source>
        <translation>金标准框</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>病例</translation>
    </message>
    <message>
        <source>Dice %1</source>
        <translation>Dice %1</translation>
    </message>
    <message>
        <source>Dice, unassisted</source>
        <translation>Dice，无模型辅助</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>Pooled Jaccard</source>
        <translation>合并 Jaccard</translation>
    </message>
    <message>
        <source>SD</source>
        <translation>标准差</translation>
    </message>
    <message>
        <source>Uncertainty</source>
        <translation>不确定性</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Whole frame</source>
        <translation>整帧</translation>
    </message>
    <message>
        <source>n</source>
        <translation>n</translation>
    </message>
    <message>
        <source>no ground truth</source>
        <translation>无金标准</translation>
    </message>
</context>
<context>
    <name>gynseg::SettingsDialog</name>
    <message>
        <source>A paper&apos;s settings, or a PyRadiomics parameter file</source>
        <translation>某篇论文的设置，或 PyRadiomics 参数文件</translation>
    </message>
    <message>
        <source>A parameter file…</source>
        <translation>参数文件…</translation>
    </message>
    <message>
        <source>Choose a parameter file</source>
        <translation>选择参数文件</translation>
    </message>
    <message>
        <source>Each paper&apos;s, for its kind of image</source>
        <translation>按图像类型采用相应论文的设置</translation>
    </message>
    <message>
        <source>Feature settings</source>
        <translation>特征设置</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Stacks follow endometrial-mr, and frames cervical-us. To change that, choose a start above.</source>
        <translation>断层图像采用 endometrial-mr，帧采用 cervical-us。如需更改，请在上方选择初始设置。</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>初始设置</translation>
    </message>
    <message>
        <source>The study&apos;s own</source>
        <translation>本研究的设置</translation>
    </message>
    <message>
        <source>Use for this study</source>
        <translation>用于本研究</translation>
    </message>
</context>
<context>
    <name>gynseg::ShortcutSheet</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Close (Esc)</source>
        <translation>关闭（Esc）</translation>
    </message>
    <message>
        <source>Give every action its key of this set</source>
        <translation>将所有操作的快捷键设为此套键位</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>Reset to</source>
        <translation>重置为</translation>
    </message>
    <message>
        <source>Select an action to change its keys.</source>
        <translation>选择一项操作以更改其快捷键。</translation>
    </message>
    <message>
        <source>Select an action, click here and press its new key</source>
        <translation>选择一项操作，单击此处并按下新的快捷键</translation>
    </message>
    <message>
        <source>Taken from: %1</source>
        <translation>原属于：%1</translation>
    </message>
    <message>
        <source>Wheel: slice.   Right-drag or Ctrl+wheel: zoom.   Middle-drag or Shift+drag: pan.   Shift+move: crosshair.   Double click: maximise.   Ctrl+drag: erase.</source>
        <translation>滚轮：切换层面。   右键拖动或 Ctrl+滚轮：缩放。   中键拖动或 Shift+拖动：平移。   Shift+移动：十字线。   双击：最大化。   Ctrl+拖动：擦除。</translation>
    </message>
</context>
<context>
    <name>gynseg::SliceBar</name>
    <message>
        <source> frames/s</source>
        <translation> 帧/秒</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>Play or pause the cine</source>
        <translation>播放或暂停动态图像</translation>
    </message>
    <message>
        <source>Playback rate</source>
        <translation>播放速率</translation>
    </message>
    <message>
        <source>Slice</source>
        <translation>层面</translation>
    </message>
    <message>
        <source>Slice (wheel or arrow keys). Tall ticks mark slices with a mask, short ones frames confirmed empty</source>
        <translation>层面（滚轮或方向键）。长刻度表示有掩膜的层面，短刻度表示已确认为空的帧</translation>
    </message>
</context>
<context>
    <name>gynseg::SliceView</name>
    <message>
        <source>%1 image</source>
        <translation>%1 图像</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>W %1  L %2</source>
        <translation>窗宽 %1  窗位 %2</translation>
    </message>
</context>
<context>
    <name>gynseg::SplitDialog</name>
    <message>
        <source>A clinical field whose values are spread evenly over the sets</source>
        <translation>其取值将均衡分布到各数据集的临床字段</translation>
    </message>
    <message>
        <source>All cases of a patient go to one set, and stay there. Patients who have a set keep it.</source>
        <translation>同一患者的所有病例归入同一数据集，且不再变动。已有数据集的患者保持不变。</translation>
    </message>
    <message>
        <source>Draw an earlier split again</source>
        <translation>重新生成已有的划分</translation>
    </message>
    <message>
        <source>Folds</source>
        <translation>折数</translation>
    </message>
    <message>
        <source>Of cross-validation within the training patients</source>
        <translation>训练患者内部交叉验证的折数</translation>
    </message>
    <message>
        <source>Patients kept out of all training, for the final scores</source>
        <translation>不参与任何训练、用于最终评分的患者</translation>
    </message>
    <message>
        <source>Patients that a single-fold model is checked against</source>
        <translation>用于验证单折模型的患者</translation>
    </message>
    <message>
        <source>Possible only before any training</source>
        <translation>仅可在任何训练开始前进行</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>划分</translation>
    </message>
    <message>
        <source>Split by patient</source>
        <translation>按患者划分</translation>
    </message>
    <message>
        <source>Stratify by</source>
        <translation>分层依据</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>The same seed gives the same split</source>
        <translation>种子相同则划分相同</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>验证</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>无</translation>
    </message>
</context>
<context>
    <name>gynseg::StructureBox</name>
    <message>
        <source>Add a structure</source>
        <translation>添加结构</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>添加…</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>Rename the structure, in every case</source>
        <translation>在所有病例中重命名该结构</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重命名…</translation>
    </message>
    <message>
        <source>Structure</source>
        <translation>结构</translation>
    </message>
    <message>
        <source>Such as uterus or node; the list has the study&apos;s own</source>
        <translation>例如子宫或淋巴结；列表中为本研究已有的结构</translation>
    </message>
    <message>
        <source>The structure that you draw (T). Models learn the tumour</source>
        <translation>您正在勾画的结构（T）。模型学习的是肿瘤</translation>
    </message>
    <message>
        <source>tumour</source>
        <translation>肿瘤</translation>
    </message>
</context>
<context>
    <name>gynseg::StudySession</name>
    <message>
        <source>no snapshot was taken: %1</source>
        <translation>未创建快照：%1</translation>
    </message>
</context>
<context>
    <name>gynseg::SuggestionBar</name>
    <message>
        <source>%1 finds no tumour in this case.</source>
        <translation>%1 在此病例中未发现肿瘤。</translation>
    </message>
    <message>
        <source>%1 suggests the dashed outline.</source>
        <translation>虚线轮廓为 %1 的建议。</translation>
    </message>
    <message>
        <source>Draw this case without the suggestion</source>
        <translation>不使用建议勾画此病例</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>Make the suggestion your mask; that can be undone</source>
        <translation>将建议作为您的掩膜；可撤销</translation>
    </message>
    <message>
        <source>Start from it</source>
        <translation>以此为起点</translation>
    </message>
</context>
<context>
    <name>gynseg::SurfaceView</name>
    <message>
        <source>Drag to turn; right-drag or wheel to zoom</source>
        <translation>拖动以旋转；右键拖动或滚轮以缩放</translation>
    </message>
    <message>
        <source>Draw a mask to see it in 3-D.</source>
        <translation>绘制掩膜后即可查看 3D 效果。</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>The 3-D view needs OpenGL 3.2, which does not work on this display. Everything else does without it.</source>
        <translation>3D 视图需要 OpenGL 3.2，但当前显示环境不支持。其他功能不受影响。</translation>
    </message>
    <message>
        <source>The masks in 3-D</source>
        <translation>掩膜的 3D 显示</translation>
    </message>
</context>
<context>
    <name>gynseg::TablesView</name>
    <message>
        <source>None.</source>
        <translation>无。</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>注意：%1</translation>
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
        <translation> 像素</translation>
    </message>
    <message>
        <source>%1 &apos;%2&apos; (it has %3)</source>
        <translation>%1 &apos;%2&apos;（支持的有 %3）</translation>
    </message>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation>%1（%2～%3）</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1 (assisted)</source>
        <translation>%1（模型辅助）</translation>
    </message>
    <message>
        <source>%1 (box from ground truth, one corner)</source>
        <translation>%1（金标准框，一角）</translation>
    </message>
    <message>
        <source>%1 (box from ground truth, other corner)</source>
        <translation>%1（金标准框，另一角）</translation>
    </message>
    <message>
        <source>%1 (continued)</source>
        <translation>%1（续）</translation>
    </message>
    <message>
        <source>%1 (stale)</source>
        <translation>%1（已过时）</translation>
    </message>
    <message>
        <source>%1 GB</source>
        <translation>%1 GB</translation>
    </message>
    <message>
        <source>%1 With the box from ground truth: %2. Whole frame against ground truth: %3.</source>
        <translation>%1 使用金标准框：%2。整帧对比金标准：%3。</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 对比 %2</translation>
    </message>
    <message>
        <source>%1 cases, %2 patients</source>
        <translation>%1 个病例，%2 名患者</translation>
    </message>
    <message>
        <source>%1 cohort</source>
        <translation>%1 队列</translation>
    </message>
    <message>
        <source>%1 does not hold lines of the form &apos;name: value&apos;. Correct it.</source>
        <translation>%1 的内容不是 &apos;name: value&apos; 形式的行。请更正。</translation>
    </message>
    <message>
        <source>%1 for %L2 steps on %3.</source>
        <translation>%1（在 %3 上训练 %L2 步）。</translation>
    </message>
    <message>
        <source>%1 for one image type</source>
        <translation>针对单一图像类型的 %1</translation>
    </message>
    <message>
        <source>%1 has a blinded read of case %2, and sees no other mask of it. Settle its reads first.</source>
        <translation>%1 正对病例 %2 进行盲法阅片，无法查看其他掩膜。请先裁定该病例的阅片。</translation>
    </message>
    <message>
        <source>%1 has no mask of case %2 to approve. Draw or import one first.</source>
        <translation>%1 在病例 %2 中没有可确认的掩膜。请先绘制或导入。</translation>
    </message>
    <message>
        <source>%1 has not finished case %2. Confirm it afterwards.</source>
        <translation>%1 尚未完成病例 %2。请待其完成后再复核。</translation>
    </message>
    <message>
        <source>%1 has not finished it. Wait, or take the read back.</source>
        <translation>%1 尚未完成。请等待，或收回该阅片。</translation>
    </message>
    <message>
        <source>%1 has nothing to read among these cases. Assign some first.</source>
        <translation>这些病例中没有需要 %1 阅片的病例。请先分配。</translation>
    </message>
    <message>
        <source>%1 is left out (%2). %3</source>
        <translation>已略去 %1（%2）。%3</translation>
    </message>
    <message>
        <source>%1 minus %2</source>
        <translation>%1 减 %2</translation>
    </message>
    <message>
        <source>%1 of each feature</source>
        <translation>各特征的 %1</translation>
    </message>
    <message>
        <source>%1 of features on %2, %3, over %4 cases of %5 patients; sizes in %6.</source>
        <translation>%2 上特征的 %1，%3，共 %5 名患者的 %4 个病例；尺寸单位为 %6。</translation>
    </message>
    <message>
        <source>%1 of the shape features</source>
        <translation>形状特征的 %1</translation>
    </message>
    <message>
        <source>%1 patients were assigned to their sets at random (seed %2), stratified by %3.</source>
        <translation>按%3分层，将 %1 名患者随机分配至各数据集（随机种子 %2）。</translation>
    </message>
    <message>
        <source>%1 patients were assigned to their sets at random (seed %2).</source>
        <translation>将 %1 名患者随机分配至各数据集（随机种子 %2）。</translation>
    </message>
    <message>
        <source>%1 radiomics features of the %2 were measured in the ground truth and in the prediction, and compared by %3 and Pearson&apos;s r.</source>
        <translation>分别在金标准和预测中提取 %2 的 %1 个影像组学特征，并采用 %3 和 Pearson 相关系数 r 进行比较。</translation>
    </message>
    <message>
        <source>%1 test cases come from %2 patients, so intervals resample patients and tests compare patients&apos; means. The figures in brackets treat images as independent.</source>
        <translation>%1 个测试病例来自 %2 名患者，因此置信区间按患者重抽样计算，检验比较的是各患者的均值。括号内数值将各图像视为相互独立。</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1～%2</translation>
    </message>
    <message>
        <source>%1 with 95% interval</source>
        <translation>%1 及 95% 置信区间</translation>
    </message>
    <message>
        <source>%1 with the box from ground truth</source>
        <translation>%1（使用金标准框）</translation>
    </message>
    <message>
        <source>%1% of mask &apos;%2&apos; lies outside %3. Check that it was drawn on this series.</source>
        <translation>掩膜“%2”有 %1% 位于 %3 之外。请检查它是否绘制于此系列。</translation>
    </message>
    <message>
        <source>%1, %2 h %3 min left</source>
        <translation>%1，剩余 %2 小时 %3 分</translation>
    </message>
    <message>
        <source>%1, %2 min %3 s left</source>
        <translation>%1，剩余 %2 分 %3 秒</translation>
    </message>
    <message>
        <source>%1, %2 s left</source>
        <translation>%1，剩余 %2 秒</translation>
    </message>
    <message>
        <source>%1, grown, shrunk and shifted by %2</source>
        <translation>%1，扩张、收缩和平移 %2</translation>
    </message>
    <message>
        <source>%1, true box</source>
        <translation>%1，金标准框</translation>
    </message>
    <message>
        <source>%1, with %2 filters</source>
        <translation>%1，含 %2 个卷积核</translation>
    </message>
    <message>
        <source>%1, with %2 filters in the first block</source>
        <translation>%1，首个模块含 %2 个卷积核</translation>
    </message>
    <message>
        <source>%1, with a %2 encoder from ImageNet</source>
        <translation>%1，采用经 ImageNet 预训练的 %2 编码器</translation>
    </message>
    <message>
        <source>%1, with a %2 encoder from scratch</source>
        <translation>%1，采用从头训练的 %2 编码器</translation>
    </message>
    <message>
        <source>%1, with a frozen %2 encoder from ImageNet</source>
        <translation>%1，采用经 ImageNet 预训练并冻结的 %2 编码器</translation>
    </message>
    <message>
        <source>%1: Dice %2</source>
        <translation>%1：Dice %2</translation>
    </message>
    <message>
        <source>%1: methods</source>
        <translation>%1：方法</translation>
    </message>
    <message>
        <source>%1: radiomics agreement</source>
        <translation>%1：影像组学一致性</translation>
    </message>
    <message>
        <source>%1: sources</source>
        <translation>%1：来源</translation>
    </message>
    <message>
        <source>%1: test cases</source>
        <translation>%1：测试病例</translation>
    </message>
    <message>
        <source>%1: training</source>
        <translation>%1：训练</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be copied: %2 Use an earlier backup.</source>
        <translation>无法复制“%1”：%2 请使用更早的备份。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot go to sbatch. Give NAME=VALUE, with one of %2.</source>
        <translation>无法将“%1”传给 sbatch。请使用 NAME=VALUE 格式，名称为以下之一：%2。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not hold timm&apos;s %2 (they differ at %3). Give those weights, or change the recipe&apos;s &apos;encoder&apos;.</source>
        <translation>“%1”不含 timm 的 %2（在 %3 处不符）。请提供相应权重，或更改方案的 &apos;encoder&apos;。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not overlap the case&apos;s %2. Check that both are from one examination.</source>
        <translation>“%1”与病例的 %2 不重叠。请检查两者是否来自同一次检查。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; exists already. Choose another folder, or overwrite it.</source>
        <translation>“%1”已存在。请选择其他文件夹，或将其覆盖。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; exists already. Choose another name, or overwrite it.</source>
        <translation>“%1”已存在。请选择其他名称，或将其覆盖。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no rows under the headings Image and Mask. Add them, or give an image and its mask.</source>
        <translation>“%1”的 Image 和 Mask 列下没有数据行。请添加，或提供一幅图像及其掩膜。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has not read it. Choose one of its readers.</source>
        <translation>“%1”未对其阅片。请从其阅片者中选择一位。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds %2 readable DICOM series. Give the path of one.</source>
        <translation>“%1”含有 %2 个可读的 DICOM 系列。请提供其中一个的路径。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds &apos;%2&apos;, which is no b-value. List one number for each volume.</source>
        <translation>“%1”中的“%2”不是 b 值。请为每个容积列出一个数值。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds a study. Choose a new folder, or overwrite it.</source>
        <translation>“%1”中已有研究。请选择新文件夹，或将其覆盖。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds maps of case %2 already. Choose another folder, or overwrite them.</source>
        <translation>“%1”中已有病例 %2 的分布图。请选择其他文件夹，或将其覆盖。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds other files and no study. Choose a new or empty folder.</source>
        <translation>“%1”中有其他文件，但没有研究。请选择新文件夹或空文件夹。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds several volumes. Give one volume for the sequence %2.</source>
        <translation>“%1”含有多个容积。请为序列 %2 提供单个容积。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is %2 but the case&apos;s %3 is %4. Give pictures of one size.</source>
        <translation>“%1”为 %2，而病例的 %3 为 %4。请提供尺寸相同的图片。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is &apos;%2&apos;. Give a list of features, or nothing for all.</source>
        <translation>“%1”为“%2”。请提供特征列表，或留空表示全部。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is &apos;%2&apos;. Give a list, such as [1, 2].</source>
        <translation>“%1”为“%2”。请提供列表，例如 [1, 2]。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is &apos;%2&apos;. Give a number from %3 to %4.</source>
        <translation>“%1”为“%2”。请提供 %3 至 %4 之间的数值。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is &apos;%2&apos;. Give a whole number from %3 to %4.</source>
        <translation>“%1”为“%2”。请提供 %3 至 %4 之间的整数。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is &apos;%2&apos;. Give true or false.</source>
        <translation>“%1”为“%2”。请填写 true 或 false。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a study. Export to another folder.</source>
        <translation>“%1”是一个研究。请导出到其他文件夹。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is both a model and a reader. Write model:%1 or reader:%1.</source>
        <translation>“%1”既是模型又是阅片者。请写作 model:%1 或 reader:%1。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is damaged. Restore it from a backup.</source>
        <translation>“%1”已损坏。请从备份恢复。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is in use. Choose a new folder, or overwrite it if it holds only an earlier demo.</source>
        <translation>“%1”已被使用。请选择新文件夹；若其中只有先前的演示研究，也可将其覆盖。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is in use. Choose a new or empty folder.</source>
        <translation>“%1”已被使用。请选择新文件夹或空文件夹。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is missing or damaged. Run &apos;gynseg verify&apos; on the study.</source>
        <translation>“%1”缺失或已损坏。请对研究运行 &apos;gynseg verify&apos;。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is missing, so returning patients cannot be recognised. Put it back before importing.</source>
        <translation>“%1”缺失，无法识别已导入过的患者。请在导入前将其放回。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no backup or snapshot. Check the path.</source>
        <translation>“%1”不是备份或快照。请检查路径。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no number to compare with. Write it like age&gt;60.</source>
        <translation>“%1”不是可供比较的数值。请参照 age&gt;60 书写。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no packet. Give the folder that the reader worked in.</source>
        <translation>“%1”不是阅片包。请提供阅片者工作所用的文件夹。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no place. Give X,Y for a click and X,Y,W,H for a box, in pixels.</source>
        <translation>“%1”不是有效位置。点击请用 X,Y，框请用 X,Y,W,H，单位为像素。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no seed. Give whole numbers from 0 up.</source>
        <translation>“%1”不是有效的随机种子。请提供不小于 0 的整数。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a study. Check the path, or import images to make one.</source>
        <translation>“%1”不是研究。请检查路径，或导入图像以创建研究。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a whole safetensors file. Get timm&apos;s model.safetensors again.</source>
        <translation>“%1”不是完整的 safetensors 文件。请重新获取 timm 的 model.safetensors。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not empty. Choose a new folder, or overwrite it.</source>
        <translation>“%1”不为空。请选择新文件夹，或将其覆盖。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is of another study. Restore it into a new folder.</source>
        <translation>“%1”属于另一个研究。请将其恢复到新文件夹。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is the study itself. Give a backup or a snapshot.</source>
        <translation>“%1”就是研究本身。请提供备份或快照。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is there twice. Remove one.</source>
        <translation>“%1”出现了两次。请移除一个。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is too long for a list of b-values. Correct it.</source>
        <translation>“%1”过长，不像是 b 值列表。请更正。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is varied twice. Give all its values together.</source>
        <translation>“%1”被两次设为变量。请一次给出其所有取值。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; leaves nothing to compare. Give two or more values, such as batch=11,22.</source>
        <translation>“%1”没有可比较的内容。请提供两个或更多取值，例如 batch=11,22。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; names no group. Write it like G1=low.</source>
        <translation>“%1”未指定分组。请参照 G1=low 书写。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; on line %2 could have decimals or thousands. Write &apos;%3&apos; without thousands separators, or save the table as xlsx.</source>
        <translation>第 %2 行的“%1”可能含小数，也可能含千位分隔符。请在“%3”中不使用千位分隔符，或将表格另存为 xlsx。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; was made by a newer gynseg. Upgrade to open it.</source>
        <translation>“%1”由更新版本的 gynseg 创建。请升级后再打开。</translation>
    </message>
    <message>
        <source>&apos;gynseg results&apos; leads from each result to its recipe, split and mask versions</source>
        <translation>通过 &apos;gynseg results&apos; 可从每项结果追溯到其方案、划分和掩膜版本</translation>
    </message>
    <message>
        <source>&apos;prompts&apos; needs &apos;box&apos;, no &apos;neighbours&apos; and no ResNet encoder. Start from the recipe promptable.</source>
        <translation>&apos;prompts&apos; 需要 &apos;box&apos;，且不能使用 &apos;neighbours&apos; 和 ResNet 编码器。请以 promptable 方案为基础。</translation>
    </message>
    <message>
        <source>&apos;resegmentRange&apos; takes one or two numbers, and &apos;resampledPixelSpacing&apos; two or three. Correct it.</source>
        <translation>&apos;resegmentRange&apos; 需要一或两个数值，&apos;resampledPixelSpacing&apos; 需要两或三个。请更正。</translation>
    </message>
    <message>
        <source>(removed)</source>
        <translation>（已移除）</translation>
    </message>
    <message>
        <source>+1.96 SD: %1</source>
        <translation>+1.96 SD：%1</translation>
    </message>
    <message>
        <source>-1.96 SD: %1</source>
        <translation>-1.96 SD：%1</translation>
    </message>
    <message>
        <source>95th percentile</source>
        <translation>第 95 百分位数</translation>
    </message>
    <message>
        <source>A ResNet34 U-Net that starts from ImageNet weights, with the augmentation of auto. Give it 20 minutes or more without a GPU.</source>
        <translation>以 ImageNet 权重初始化的 ResNet34 U-Net，数据增强与 auto 相同。无 GPU 时请预留 20 分钟或更久。</translation>
    </message>
    <message>
        <source>A light residual U-Net with strong augmentation, sized for your images, device and time. It needs no GPU.</source>
        <translation>采用强数据增强的轻量残差 U-Net，规模依您的图像、设备和时间而定。无需 GPU。</translation>
    </message>
    <message>
        <source>A simulated reader with model %1</source>
        <translation>使用模型 %1 的模拟阅片者</translation>
    </message>
    <message>
        <source>A voxel was called tumour above a probability of 0.5.</source>
        <translation>概率大于 0.5 的体素判定为肿瘤。</translation>
    </message>
    <message>
        <source>A voxel was called tumour where most folds said so.</source>
        <translation>多数折判为肿瘤的体素判定为肿瘤。</translation>
    </message>
    <message>
        <source>A voxel was called tumour where the folds&apos; mean probability exceeded 0.5.</source>
        <translation>各折平均概率大于 0.5 的体素判定为肿瘤。</translation>
    </message>
    <message>
        <source>ANOVA</source>
        <translation>方差分析</translation>
    </message>
    <message>
        <source>ASSD</source>
        <translation>ASSD</translation>
    </message>
    <message>
        <source>ASSD (%1)</source>
        <translation>ASSD（%1）</translation>
    </message>
    <message>
        <source>About %1 days</source>
        <translation>约 %1 天</translation>
    </message>
    <message>
        <source>About %1 hours</source>
        <translation>约 %1 小时</translation>
    </message>
    <message>
        <source>About %1 minutes</source>
        <translation>约 %1 分钟</translation>
    </message>
    <message>
        <source>Active seconds</source>
        <translation>有效用时（秒）</translation>
    </message>
    <message>
        <source>Adam (rate %1)</source>
        <translation>Adam（学习率 %1）</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>对比对象</translation>
    </message>
    <message>
        <source>Agreement of blinded reads, mean (95% interval)</source>
        <translation>盲法阅片的一致性，均值（95% 置信区间）</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>All cases of a patient were in one set.</source>
        <translation>同一患者的所有病例均归入同一数据集。</translation>
    </message>
    <message>
        <source>All of this is synthetic, and says nothing about real patients.</source>
        <translation>以上均为合成数据，不反映真实患者的情况。</translation>
    </message>
    <message>
        <source>All tests are two-sided. The software was gynseg %1.</source>
        <translation>所有检验均为双侧检验。所用软件为 gynseg %1。</translation>
    </message>
    <message>
        <source>As scanned.</source>
        <translation>保持扫描时的位置。</translation>
    </message>
    <message>
        <source>Assigned reads</source>
        <translation>已分配的阅片</translation>
    </message>
    <message>
        <source>Attention U-Net</source>
        <translation>Attention U-Net</translation>
    </message>
    <message>
        <source>Audit trail</source>
        <translation>审计记录</translation>
    </message>
    <message>
        <source>Augmentation was by %1.</source>
        <translation>数据增强方法包括%1。</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>Blanking</source>
        <translation>正在遮盖</translation>
    </message>
    <message>
        <source>Box from ground truth</source>
        <translation>金标准框</translation>
    </message>
    <message>
        <source>Boxes: median and quartiles. Whiskers: the last cases within 1.5 times the interquartile range.</source>
        <translation>箱体：中位数和四分位数。须线：1.5 倍四分位距内最远的病例。</translation>
    </message>
    <message>
        <source>CE-Net</source>
        <translation>CE-Net</translation>
    </message>
    <message>
        <source>CUDA finds no GPU. The NVIDIA driver may be too old for it.</source>
        <translation>CUDA 未找到 GPU。NVIDIA 驱动程序可能过旧。</translation>
    </message>
    <message>
        <source>CUDA_VISIBLE_DEVICES leaves no GPU that works. Unset it.</source>
        <translation>CUDA_VISIBLE_DEVICES 未留下可用的 GPU。请取消该变量的设置。</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>病例</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>病例</translation>
    </message>
    <message>
        <source>Cases assigned: %1, with %2 reads.</source>
        <translation>已分配病例：%1，共 %2 次阅片。</translation>
    </message>
    <message>
        <source>Cases by status</source>
        <translation>各状态的病例</translation>
    </message>
    <message>
        <source>Cases changed: %1.</source>
        <translation>已更改病例：%1。</translation>
    </message>
    <message>
        <source>Cases exported: %1; without such a mask: %2; skipped: %3.</source>
        <translation>已导出病例：%1；无此类掩膜：%2；已跳过：%3。</translation>
    </message>
    <message>
        <source>Cases imported: %1; in the study already: %2; files or rows skipped: %3.</source>
        <translation>已导入病例：%1；研究中已有：%2；已跳过的文件或行：%3。</translation>
    </message>
    <message>
        <source>Cases in the packet for %1: %2; skipped: %3.</source>
        <translation>%1 的阅片包中的病例：%2；已跳过：%3。</translation>
    </message>
    <message>
        <source>Cases of result %1</source>
        <translation>结果 %1 的病例</translation>
    </message>
    <message>
        <source>Cases predicted: %1; predicted before: %2.</source>
        <translation>已预测病例：%1；此前已预测：%2。</translation>
    </message>
    <message>
        <source>Cases settled: %1; left open: %2.</source>
        <translation>已裁定病例：%1；未裁定：%2。</translation>
    </message>
    <message>
        <source>Cases to look at</source>
        <translation>需查看的病例</translation>
    </message>
    <message>
        <source>Cases with a suggestion by %1: %2.</source>
        <translation>有 %1 建议的病例：%2。</translation>
    </message>
    <message>
        <source>Change (95% interval)</source>
        <translation>变化（95% 置信区间）</translation>
    </message>
    <message>
        <source>Changed cases</source>
        <translation>有变更的病例</translation>
    </message>
    <message>
        <source>Characteristic</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Characteristics of the patients: mean ± SD, or number (%)</source>
        <translation>患者基线资料：均值 ± 标准差，或例数（%）</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>核查项</translation>
    </message>
    <message>
        <source>Check that the folder is there, and its free space and permissions.</source>
        <translation>请检查文件夹是否存在，以及其可用空间和权限。</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>集群</translation>
    </message>
    <message>
        <source>Comparing features</source>
        <translation>正在比较特征</translation>
    </message>
    <message>
        <source>Comparing reads</source>
        <translation>正在比较阅片</translation>
    </message>
    <message>
        <source>Computing features</source>
        <translation>正在计算特征</translation>
    </message>
    <message>
        <source>Conventional U-Net</source>
        <translation>传统 U-Net</translation>
    </message>
    <message>
        <source>Copying</source>
        <translation>正在复制</translation>
    </message>
    <message>
        <source>Copying images</source>
        <translation>正在复制图像</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dice</translation>
    </message>
    <message>
        <source>Dice %1. Voxels added: %2; removed: %3.</source>
        <translation>Dice %1。新增体素：%2；移除：%3。</translation>
    </message>
    <message>
        <source>Dice loss of each slice</source>
        <translation>逐层面 Dice 损失</translation>
    </message>
    <message>
        <source>Dice loss of the batch</source>
        <translation>整批 Dice 损失</translation>
    </message>
    <message>
        <source>Dice of %1 by %2</source>
        <translation>%1 的 Dice（按%2分组）</translation>
    </message>
    <message>
        <source>Dice of %1 by subgroup (%2)</source>
        <translation>%1 的各亚组 Dice（%2）</translation>
    </message>
    <message>
        <source>Dice of each test case</source>
        <translation>各测试病例的 Dice</translation>
    </message>
    <message>
        <source>Downloading %1</source>
        <translation>正在下载 %1</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>勾画方式</translation>
    </message>
    <message>
        <source>Each image stood for a patient of its own, so the split is by image and patient overlap is unknown.</source>
        <translation>每幅图像均视为一名独立患者，故数据按图像划分，患者重叠情况未知。</translation>
    </message>
    <message>
        <source>Each slice&apos;s probabilities were averaged with those of its mirror image.</source>
        <translation>各层面的概率与其镜像的概率取平均值。</translation>
    </message>
    <message>
        <source>Each test case was scored on its own grid; a missed tumour has Dice 0.</source>
        <translation>各测试病例均在其原始网格上评分；漏检肿瘤的 Dice 记为 0。</translation>
    </message>
    <message>
        <source>Effort of an approved read, median (quartiles)</source>
        <translation>每次已确认阅片的工作量，中位数（四分位数）</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>条目</translation>
    </message>
    <message>
        <source>Excluded (%1): %2</source>
        <translation>已排除（%1）：%2</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>正在导出</translation>
    </message>
    <message>
        <source>Figure %1. %2</source>
        <translation>图 %1&#x3000;%2</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>检查结果</translation>
    </message>
    <message>
        <source>Fisher</source>
        <translation>Fisher</translation>
    </message>
    <message>
        <source>Flow of the cases</source>
        <translation>病例流程</translation>
    </message>
    <message>
        <source>Fold %1</source>
        <translation>第 %1 折</translation>
    </message>
    <message>
        <source>Fold %1, step %2: validation loss %3, Dice %4.</source>
        <translation>第 %1 折，第 %2 步：验证损失 %3，Dice %4。</translation>
    </message>
    <message>
        <source>Folds</source>
        <translation>折数</translation>
    </message>
    <message>
        <source>For research only. Not a medical device.</source>
        <translation>仅供研究使用，非医疗器械。</translation>
    </message>
    <message>
        <source>For stacks:
%1
For frames:
%2</source>
        <translation>断层图像：
%1
帧：
%2</translation>
    </message>
    <message>
        <source>Frames blanked and confirmed: %1.</source>
        <translation>已遮盖并确认的帧：%1。</translation>
    </message>
    <message>
        <source>Free on the study&apos;s disk</source>
        <translation>研究所在磁盘的可用空间</translation>
    </message>
    <message>
        <source>Gestures</source>
        <translation>操作次数</translation>
    </message>
    <message>
        <source>Groupings</source>
        <translation>分组方式</translation>
    </message>
    <message>
        <source>HD95</source>
        <translation>HD95</translation>
    </message>
    <message>
        <source>ICC, two corners from ground truth</source>
        <translation>ICC，金标准框的两个角</translation>
    </message>
    <message>
        <source>Identifier</source>
        <translation>身份标识</translation>
    </message>
    <message>
        <source>Imported: %1</source>
        <translation>已导入：%1</translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>正在导入</translation>
    </message>
    <message>
        <source>In %1 cases it began as a model&apos;s prediction.</source>
        <translation>其中 %1 例的金标准以模型预测为起点。</translation>
    </message>
    <message>
        <source>In the bin</source>
        <translation>在回收站中</translation>
    </message>
    <message>
        <source>Included: %1</source>
        <translation>已纳入：%1</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Intervals are from 2,000 bootstrap samples of whole patients, and tests compare patients&apos; means.</source>
        <translation>置信区间由以患者为单位的 2,000 次自助法重抽样得出，检验比较的是各患者的均值。</translation>
    </message>
    <message>
        <source>Intervals of means are Student&apos;s.</source>
        <translation>均值的置信区间基于 Student t 分布计算。</translation>
    </message>
    <message>
        <source>It began with the weights of model %1.</source>
        <translation>该模型以模型 %1 的权重初始化。</translation>
    </message>
    <message>
        <source>It has no %1, which %2 of %3 cases have.</source>
        <translation>缺少 %1，而 %3 个病例中有 %2 个具备。</translation>
    </message>
    <message>
        <source>It has no pixel spacing, unlike most cases.</source>
        <translation>与多数病例不同，它没有像素间距。</translation>
    </message>
    <message>
        <source>It learned from boxes placed at random around the tumour.</source>
        <translation>该模型使用在肿瘤周围随机放置的框进行训练。</translation>
    </message>
    <message>
        <source>It saw %1 neighbouring slices at a time.</source>
        <translation>该模型每次输入 %1 个相邻层面。</translation>
    </message>
    <message>
        <source>It was trained in another study.</source>
        <translation>该模型在另一项研究中训练。</translation>
    </message>
    <message>
        <source>It was trained on %1 cases and validated on %2.</source>
        <translation>该模型使用 %1 例进行训练，%2 例进行验证。</translation>
    </message>
    <message>
        <source>It was trained on %1 cases by %2-fold cross-validation, with folds by patient.</source>
        <translation>该模型使用 %1 例以 %2 折交叉验证进行训练，各折按患者划分。</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Its %1 covers %2% of its %3.</source>
        <translation>其 %1 覆盖了 %3 的 %2%。</translation>
    </message>
    <message>
        <source>Its %1 is %2, unlike most cases&apos;.</source>
        <translation>其%1为 %2，与多数病例不同。</translation>
    </message>
    <message>
        <source>Its %1 is %2; the median is %3.</source>
        <translation>其%1为 %2；中位数为 %3。</translation>
    </message>
    <message>
        <source>Its %1 is also in case %2, of patient %3. Exclude one of them.</source>
        <translation>其 %1 也出现在患者 %3 的病例 %2 中。请排除其中一个。</translation>
    </message>
    <message>
        <source>Its ground truth shows no tumour.</source>
        <translation>其金标准未见肿瘤。</translation>
    </message>
    <message>
        <source>Its memory</source>
        <translation>设备内存</translation>
    </message>
    <message>
        <source>Jaccard</source>
        <translation>Jaccard</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Learning curves of %1</source>
        <translation>%1 的学习曲线</translation>
    </message>
    <message>
        <source>Left alone, since their reads are not settled: %1.</source>
        <translation>因阅片尚未裁定而未作处理：%1。</translation>
    </message>
    <message>
        <source>Left out for an empty mask: %1.</source>
        <translation>因掩膜为空而略去：%1。</translation>
    </message>
    <message>
        <source>Light residual U-Net</source>
        <translation>轻量残差 U-Net</translation>
    </message>
    <message>
        <source>LoG has no &apos;sigma&apos;. Give a list, such as [1.0, 3.0].</source>
        <translation>LoG 缺少 &apos;sigma&apos;。请提供列表，例如 [1.0, 3.0]。</translation>
    </message>
    <message>
        <source>Looking for files</source>
        <translation>正在查找文件</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>Loss, mean ± SD over the folds</source>
        <translation>损失，各折的均值 ± 标准差</translation>
    </message>
    <message>
        <source>Loss, mean ± SD over the folds; box from ground truth where a model trains on boxes</source>
        <translation>损失，各折的均值 ± 标准差；基于框训练的模型使用金标准框</translation>
    </message>
    <message>
        <source>Made</source>
        <translation>生成时间</translation>
    </message>
    <message>
        <source>Made by gynseg %1 on %2. For research only.</source>
        <translation>由 gynseg %1 于 %2 生成。仅供研究使用。</translation>
    </message>
    <message>
        <source>Making phantoms</source>
        <translation>正在生成体模</translation>
    </message>
    <message>
        <source>Mask version</source>
        <translation>掩膜版本</translation>
    </message>
    <message>
        <source>Masks that the model learned from</source>
        <translation>模型学习所用的掩膜</translation>
    </message>
    <message>
        <source>Mean (95% interval)</source>
        <translation>均值（95% 置信区间）</translation>
    </message>
    <message>
        <source>Mean Dice</source>
        <translation>平均 Dice</translation>
    </message>
    <message>
        <source>Mean Dice (95% interval)</source>
        <translation>平均 Dice（95% 置信区间）</translation>
    </message>
    <message>
        <source>Mean Dice (95% interval) on all test cases, and on those whose ground truth did not begin as a prediction</source>
        <translation>所有测试病例及金标准未以预测为起点的病例的平均 Dice（95% 置信区间）</translation>
    </message>
    <message>
        <source>Mean Dice of the row minus that of the column (p of the paired t-test), %1</source>
        <translation>行的平均 Dice 减列的平均 Dice（配对 t 检验的 p 值），%1</translation>
    </message>
    <message>
        <source>Mean Dice on the %1 unassisted cases: %2</source>
        <translation>%1 个无模型辅助病例的平均 Dice：%2</translation>
    </message>
    <message>
        <source>Mean Dice on validation cases that neither model learned from</source>
        <translation>两个模型均未学习过的验证病例上的平均 Dice</translation>
    </message>
    <message>
        <source>Mean of both</source>
        <translation>两者的均值</translation>
    </message>
    <message>
        <source>Mean test Dice, mean ± SD over the seeds</source>
        <translation>测试集平均 Dice，各随机种子的均值 ± 标准差</translation>
    </message>
    <message>
        <source>Mean ± SD</source>
        <translation>均值 ± 标准差</translation>
    </message>
    <message>
        <source>Measuring tumours</source>
        <translation>正在测量肿瘤</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>Median %1 of each group, with quartiles</source>
        <translation>各组 %1 的中位数及四分位数</translation>
    </message>
    <message>
        <source>Median (IQR)</source>
        <translation>中位数（IQR）</translation>
    </message>
    <message>
        <source>Median Dice (IQR)</source>
        <translation>Dice 中位数（IQR）</translation>
    </message>
    <message>
        <source>Merged the work of %1 on %2 cases: %3 gestures and %4 versions.</source>
        <translation>已合并 %1 在 %2 个病例上的工作：%3 次操作和 %4 个版本。</translation>
    </message>
    <message>
        <source>Merging</source>
        <translation>正在合并</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Model %1 (recipe %2; %3) took %4, standardised per image and resampled to %5 × %6 pixels a slice.</source>
        <translation>模型 %1（方案 %2；%3）以 %4 为输入，逐图像标准化，并将每个层面重采样至 %5 × %6 像素。</translation>
    </message>
    <message>
        <source>Model %1, on synthetic test cases</source>
        <translation>模型 %1，基于合成测试病例</translation>
    </message>
    <message>
        <source>Models were compared by paired t-tests, and by Wilcoxon signed-rank tests with Holm&apos;s adjustment.</source>
        <translation>模型间比较采用配对 t 检验，以及经 Holm 法校正的 Wilcoxon 符号秩检验。</translation>
    </message>
    <message>
        <source>Modified U-Net</source>
        <translation>改进型 U-Net</translation>
    </message>
    <message>
        <source>Muon (rate %1) and Adam (rate %2)</source>
        <translation>Muon（学习率 %1）和 Adam（学习率 %2）</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>No ground truth (%1)</source>
        <translation>无金标准（%1）</translation>
    </message>
    <message>
        <source>No model makes suggestions.</source>
        <translation>没有模型提供建议。</translation>
    </message>
    <message>
        <source>No scan sector was found in %1, which stay unconfirmed; blank those with rectangles alone.</source>
        <translation>在 %1 中未找到扫描扇区，它们仍为未确认状态；请仅用矩形遮盖。</translation>
    </message>
    <message>
        <source>No set</source>
        <translation>未划分</translation>
    </message>
    <message>
        <source>None.</source>
        <translation>无。</translation>
    </message>
    <message>
        <source>None: sbatch does not run here.</source>
        <translation>无：本机无法运行 sbatch。</translation>
    </message>
    <message>
        <source>Note on %1: %2</source>
        <translation>关于 %1 的说明：%2</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>注意：%1</translation>
    </message>
    <message>
        <source>Of the time by hand</source>
        <translation>相对手工用时</translation>
    </message>
    <message>
        <source>Outlines what a reader marks with a box or with clicks, in the Model tool. It predicts nothing by itself.</source>
        <translation>在“模型”工具中勾画阅片者用框或点击标出的目标。它不会自行预测。</translation>
    </message>
    <message>
        <source>PPV</source>
        <translation>PPV</translation>
    </message>
    <message>
        <source>Patients</source>
        <translation>患者</translation>
    </message>
    <message>
        <source>Patients: %1 training, %2 validation, %3 test; %4 of them kept the set they had.</source>
        <translation>患者：训练 %1 名，验证 %2 名，测试 %3 名；其中 %4 名保持原数据集。</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Pearson r</source>
        <translation>Pearson r</translation>
    </message>
    <message>
        <source>Pearson r, box from ground truth</source>
        <translation>Pearson r，金标准框</translation>
    </message>
    <message>
        <source>Pearson r, whole frame</source>
        <translation>Pearson r，整帧</translation>
    </message>
    <message>
        <source>Placing masks</source>
        <translation>正在放置掩膜</translation>
    </message>
    <message>
        <source>Pooled Jaccard: %1</source>
        <translation>合并 Jaccard：%1</translation>
    </message>
    <message>
        <source>Predicting</source>
        <translation>正在预测</translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Preparing cases</source>
        <translation>正在准备病例</translation>
    </message>
    <message>
        <source>Probabilities were smoothed across slices (weight %1), and islands with fewer than %2 of the surest one&apos;s sure voxels were removed.</source>
        <translation>对概率进行跨层面平滑（权重 %1），并去除高置信度体素数不足置信度最高孤岛的 %2 的孤岛。</translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Property</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Queued as job %1.</source>
        <translation>已作为任务 %1 排队。</translation>
    </message>
    <message>
        <source>RICAP (β = %1)</source>
        <translation>RICAP（β = %1）</translation>
    </message>
    <message>
        <source>Radiomics, mean over the features (95% interval), on the n cases with tumour in both masks</source>
        <translation>影像组学，各特征的均值（95% 置信区间），基于两个掩膜中均有肿瘤的 n 个病例</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>已阅片</translation>
    </message>
    <message>
        <source>Reader</source>
        <translation>阅片者</translation>
    </message>
    <message>
        <source>Readers see no clinical field.</source>
        <translation>阅片者看不到任何临床字段。</translation>
    </message>
    <message>
        <source>Reading headers</source>
        <translation>正在读取文件头</translation>
    </message>
    <message>
        <source>Reading images</source>
        <translation>正在读取图像</translation>
    </message>
    <message>
        <source>Reads</source>
        <translation>阅片</translation>
    </message>
    <message>
        <source>Reads taken back: %1.</source>
        <translation>已收回的阅片：%1。</translation>
    </message>
    <message>
        <source>Reads that had gone on in the study too, of which both sides are kept as versions: %1.</source>
        <translation>在研究中也有改动、双方均保留为版本的阅片：%1。</translation>
    </message>
    <message>
        <source>Registering</source>
        <translation>正在配准</translation>
    </message>
    <message>
        <source>Remove all that the bin holds, for good?</source>
        <translation>要永久删除回收站中的全部内容吗？</translation>
    </message>
    <message>
        <source>Remove every image, mask and identifier of %1, for good?</source>
        <translation>要永久删除 %1 的全部图像、掩膜和身份信息吗？</translation>
    </message>
    <message>
        <source>Removed for good: %1.</source>
        <translation>已永久移除：%1。</translation>
    </message>
    <message>
        <source>ResNet U-Net</source>
        <translation>ResNet U-Net</translation>
    </message>
    <message>
        <source>Restore the study from a backup.</source>
        <translation>请从备份恢复研究。</translation>
    </message>
    <message>
        <source>Restored %1.</source>
        <translation>已恢复 %1。</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Results; one is stale once a ground truth of its cases has changed</source>
        <translation>结果；其中任一病例的金标准变更后，该结果即已过时</translation>
    </message>
    <message>
        <source>Retrieving</source>
        <translation>正在获取</translation>
    </message>
    <message>
        <source>Review queue</source>
        <translation>审核待办列表</translation>
    </message>
    <message>
        <source>Rows matched: %1; unmatched: %2. Fields: %3. Kept apart as identifiers: %4.</source>
        <translation>已匹配行：%1；未匹配：%2。字段：%3。作为身份标识单独保存：%4。</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
    <message>
        <source>Saved views</source>
        <translation>已保存的视图</translation>
    </message>
    <message>
        <source>Saving maps</source>
        <translation>正在保存分布图</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>正在评分</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>随机种子数</translation>
    </message>
    <message>
        <source>Sending</source>
        <translation>正在发送</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>灵敏度</translation>
    </message>
    <message>
        <source>Settings: %1</source>
        <translation>设置：%1</translation>
    </message>
    <message>
        <source>Settled</source>
        <translation>已裁定</translation>
    </message>
    <message>
        <source>Settling reads</source>
        <translation>正在裁定阅片</translation>
    </message>
    <message>
        <source>Shifted by %1 mm and turned by %2 degrees (left, posterior, superior).</source>
        <translation>已平移 %1 mm，旋转 %2 度（左、后、上）。</translation>
    </message>
    <message>
        <source>Simulating a reader</source>
        <translation>正在模拟阅片者</translation>
    </message>
    <message>
        <source>Skipped %1: %2</source>
        <translation>已跳过 %1：%2</translation>
    </message>
    <message>
        <source>Slurm did not take the job (%1). Check its options, and retry it.</source>
        <translation>Slurm 未接受该任务（%1）。请检查其选项后重试。</translation>
    </message>
    <message>
        <source>Slurm does not answer. Check that squeue works here, and retry the job.</source>
        <translation>Slurm 无响应。请检查本机能否运行 squeue，然后重试任务。</translation>
    </message>
    <message>
        <source>Solid: training, with augmentation. Dashed: validation.</source>
        <translation>实线：训练（含数据增强）。虚线：验证。</translation>
    </message>
    <message>
        <source>Specificity</source>
        <translation>特异度</translation>
    </message>
    <message>
        <source>Stale</source>
        <translation>已过时</translation>
    </message>
    <message>
        <source>Started on %1.</source>
        <translation>已在 %1 上开始。</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Subgroup</source>
        <translation>亚组</translation>
    </message>
    <message>
        <source>Surface Dice</source>
        <translation>表面 Dice</translation>
    </message>
    <message>
        <source>Table %1. %2</source>
        <translation>表 %1&#x3000;%2</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Test cases of %1 (%2). Solid green: ground truth. Dashed orange: prediction.</source>
        <translation>%1 的测试病例（%2）。绿色实线：金标准。橙色虚线：预测。</translation>
    </message>
    <message>
        <source>Test cases, mean (95% interval)</source>
        <translation>测试病例，均值（95% 置信区间）</translation>
    </message>
    <message>
        <source>Test cases, mean ± SD</source>
        <translation>测试病例，均值 ± 标准差</translation>
    </message>
    <message>
        <source>The MRI protocol of Scientific Reports 2021 (doi:10.1038/s41598-021-93792-7): a modified U-Net, mix-up and RICAP, and a vote of five folds.</source>
        <translation>Scientific Reports 2021（doi:10.1038/s41598-021-93792-7）的 MRI 方案：改进型 U-Net、mix-up 和 RICAP，以及五折投票。</translation>
    </message>
    <message>
        <source>The analysis had %1 cases of %2 patients.</source>
        <translation>本分析共纳入 %2 名患者的 %1 个病例。</translation>
    </message>
    <message>
        <source>The masks are the same.</source>
        <translation>掩膜完全相同。</translation>
    </message>
    <message>
        <source>The outer %1 of each slice was cleared.</source>
        <translation>清除各层面外围 %1 的区域。</translation>
    </message>
    <message>
        <source>The patient is withdrawn, with %1 cases.</source>
        <translation>已撤回该患者及其 %1 个病例。</translation>
    </message>
    <message>
        <source>The same paper&apos;s baseline: the conventional U-Net, at the largest batch that it tried.</source>
        <translation>同一论文的基线：传统 U-Net，采用文中尝试过的最大批大小。</translation>
    </message>
    <message>
        <source>The sets of %1 patients were given with the data.</source>
        <translation>%1 名患者所属的数据集随数据一并给定。</translation>
    </message>
    <message>
        <source>The study is sound.</source>
        <translation>研究完好。</translation>
    </message>
    <message>
        <source>The ultrasound protocol of Journal of Digital Imaging 2022 (doi:10.1007/s10278-022-00620-z): one of four networks, on clipping boxes around the tumour.</source>
        <translation>Journal of Digital Imaging 2022（doi:10.1007/s10278-022-00620-z）的超声方案：四种网络之一，作用于肿瘤周围的裁剪框。</translation>
    </message>
    <message>
        <source>The weights with the lowest validation loss were kept.</source>
        <translation>保留验证损失最低时的权重。</translation>
    </message>
    <message>
        <source>The worker finds %1 GPUs, and spreads a model&apos;s folds over them.</source>
        <translation>工作进程找到 %1 个 GPU，并将模型的各折分配到这些 GPU 上。</translation>
    </message>
    <message>
        <source>The worker finds one GPU.</source>
        <translation>工作进程找到一个 GPU。</translation>
    </message>
    <message>
        <source>Their ground truth was %1.</source>
        <translation>其金标准的来源为：%1。</translation>
    </message>
    <message>
        <source>There are no snapshots.</source>
        <translation>没有快照。</translation>
    </message>
    <message>
        <source>There is an NVIDIA driver, but this worker was built without CUDA. Install the CUDA variant.</source>
        <translation>已安装 NVIDIA 驱动程序，但此工作进程构建时未包含 CUDA。请安装 CUDA 版本。</translation>
    </message>
    <message>
        <source>These models had learned from the patient, and are marked: %1.</source>
        <translation>以下模型曾学习过该患者的数据，已作标记：%1。</translation>
    </message>
    <message>
        <source>This machine</source>
        <translation>本机</translation>
    </message>
    <message>
        <source>This machine has no NVIDIA driver.</source>
        <translation>本机没有 NVIDIA 驱动程序。</translation>
    </message>
    <message>
        <source>Timing a training step</source>
        <translation>正在测定单步训练用时</translation>
    </message>
    <message>
        <source>To read</source>
        <translation>待阅片</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Training %1, fold %2 of %3</source>
        <translation>正在训练 %1，第 %2 折，共 %3 折</translation>
    </message>
    <message>
        <source>Training minimised %1 for %2 steps in batches of %3, by %4 with %5 (seed %6; %7).</source>
        <translation>训练以最小化 %1 为目标，共 %2 步，批大小为 %3，优化器为 %4，采用%5（随机种子 %6；%7）。</translation>
    </message>
    <message>
        <source>Try again when the other program has finished.</source>
        <translation>请待另一程序结束后重试。</translation>
    </message>
    <message>
        <source>Tumour segmentation study</source>
        <translation>肿瘤分割研究</translation>
    </message>
    <message>
        <source>Unassisted</source>
        <translation>无模型辅助</translation>
    </message>
    <message>
        <source>Under 2 minutes</source>
        <translation>不到 2 分钟</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>Unmatched %1: %2</source>
        <translation>未匹配 %1：%2</translation>
    </message>
    <message>
        <source>Unpacking</source>
        <translation>正在解压</translation>
    </message>
    <message>
        <source>Validated in fold</source>
        <translation>验证所在折</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>验证</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Verifying</source>
        <translation>正在校验</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Volume error</source>
        <translation>体积误差</translation>
    </message>
    <message>
        <source>Waiting for the worker</source>
        <translation>正在等待工作进程</translation>
    </message>
    <message>
        <source>What</source>
        <translation>事项</translation>
    </message>
    <message>
        <source>When (UTC)</source>
        <translation>时间（UTC）</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>操作者</translation>
    </message>
    <message>
        <source>Whole frame</source>
        <translation>整帧</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Wilcoxon signed-rank tests, p with Holm&apos;s adjustment</source>
        <translation>Wilcoxon 符号秩检验，p 值经 Holm 法校正</translation>
    </message>
    <message>
        <source>With ground truth: %1</source>
        <translation>有金标准：%1</translation>
    </message>
    <message>
        <source>Worst</source>
        <translation>最差</translation>
    </message>
    <message>
        <source>a confirmation follows a single read by someone else. Change the plan or the readers.</source>
        <translation>复核须在他人单人阅片之后进行。请更改阅片安排或阅片者。</translation>
    </message>
    <message>
        <source>a constant rate</source>
        <translation>恒定学习率</translation>
    </message>
    <message>
        <source>a fine-tuned model keeps its &apos;%1&apos;. Train a new one to change that.</source>
        <translation>微调的模型会沿用其“%1”。如需更改，请训练新模型。</translation>
    </message>
    <message>
        <source>a fold has no training or no validation cases. Use fewer folds.</source>
        <translation>某一折没有训练病例或验证病例。请减少折数。</translation>
    </message>
    <message>
        <source>a frozen encoder without ImageNet weights would stay random. Give weights, or allow their download.</source>
        <translation>没有 ImageNet 权重的冻结编码器将一直保持随机状态。请提供权重，或允许下载。</translation>
    </message>
    <message>
        <source>a grouping needs a name that no imported field has. Choose another.</source>
        <translation>分组的名称不能与已导入的字段相同。请另选名称。</translation>
    </message>
    <message>
        <source>a prediction&apos;s probabilities are damaged. Restore the study from a backup.</source>
        <translation>某项预测的概率数据已损坏。请从备份恢复研究。</translation>
    </message>
    <message>
        <source>a quotation mark on line %1 is never closed. Close or remove it.</source>
        <translation>第 %1 行的引号未闭合。请补全或删除。</translation>
    </message>
    <message>
        <source>a reader&apos;s masks count once approved, and %1 has approved none.</source>
        <translation>阅片者的掩膜经确认后才计入，而 %1 尚未确认任何掩膜。</translation>
    </message>
    <message>
        <source>a recipe has no setting &apos;%1&apos;. Use one of %2.</source>
        <translation>方案中没有“%1”这项设置。请使用以下之一：%2。</translation>
    </message>
    <message>
        <source>a rejection needs a reason. Give one.</source>
        <translation>拒绝时须注明原因。请填写。</translation>
    </message>
    <message>
        <source>a row of the table %1 refers to a missing row of %2.</source>
        <translation>表 %1 中的某一行引用了 %2 中不存在的行。</translation>
    </message>
    <message>
        <source>a stored mask is damaged. Run &apos;gynseg verify&apos; on the study.</source>
        <translation>已存储的某个掩膜已损坏。请对研究运行 &apos;gynseg verify&apos;。</translation>
    </message>
    <message>
        <source>a structure&apos;s name has 1 to %1 characters and no backslash. Choose another.</source>
        <translation>结构名称须为 1 至 %1 个字符，且不含反斜杠。请另选名称。</translation>
    </message>
    <message>
        <source>a tenth of the rate from halfway</source>
        <translation>过半后降为十分之一的学习率</translation>
    </message>
    <message>
        <source>a warm-up and a linear decay</source>
        <translation>学习率预热和线性衰减</translation>
    </message>
    <message>
        <source>accepted</source>
        <translation>已接受</translation>
    </message>
    <message>
        <source>adjudicated after several reads</source>
        <translation>多次阅片后仲裁确定</translation>
    </message>
    <message>
        <source>all</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>all intensities are equal</source>
        <translation>所有强度值均相同</translation>
    </message>
    <message>
        <source>an ICC needs 3 cases with tumour in every mask, and %1 has %2. Add cases, or train for longer. %3</source>
        <translation>计算 ICC 需要 3 个在各掩膜中均有肿瘤的病例，而 %1 只有 %2 个。请添加病例，或延长训练。%3</translation>
    </message>
    <message>
        <source>an exclusion needs a reason. Give one.</source>
        <translation>排除时须注明原因。请填写。</translation>
    </message>
    <message>
        <source>an experiment needs a name and a setting to vary. Give both.</source>
        <translation>实验需要名称和一项要变动的设置。请同时提供。</translation>
    </message>
    <message>
        <source>approved</source>
        <translation>已确认</translation>
    </message>
    <message>
        <source>approved, edited</source>
        <translation>确认后已编辑</translation>
    </message>
    <message>
        <source>axial</source>
        <translation>轴位</translation>
    </message>
    <message>
        <source>backups, exports and packets outside the study&apos;s folder still hold the patient. Make them again, and delete the old ones.</source>
        <translation>研究文件夹之外的备份、导出文件和阅片包中仍有该患者。请重新生成，并删除旧文件。</translation>
    </message>
    <message>
        <source>began as a prediction</source>
        <translation>以预测为起点</translation>
    </message>
    <message>
        <source>bias %1</source>
        <translation>偏倚 %1</translation>
    </message>
    <message>
        <source>box</source>
        <translation>框</translation>
    </message>
    <message>
        <source>box from ground truth</source>
        <translation>金标准框</translation>
    </message>
    <message>
        <source>box from ground truth: a new image has no such box, so these scores flatter the model.</source>
        <translation>金标准框：新图像没有这样的框，因此这些评分会高估模型。</translation>
    </message>
    <message>
        <source>box, carried on</source>
        <translation>框，已延续</translation>
    </message>
    <message>
        <source>box, clicks: %1</source>
        <translation>框，点击次数：%1</translation>
    </message>
    <message>
        <source>by hand</source>
        <translation>手工</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>cannot connect to the PACS at %1 (%2). Check its address and both AE titles.</source>
        <translation>无法连接到位于 %1 的 PACS（%2）。请检查其地址和双方的 AE 名称。</translation>
    </message>
    <message>
        <source>cannot create the folder &apos;%1&apos;. Check that the study is there, and its free space and permissions.</source>
        <translation>无法创建文件夹“%1”。请检查研究是否存在，以及可用空间和权限。</translation>
    </message>
    <message>
        <source>cannot create the folder &apos;%1&apos;. Choose a place you can write to.</source>
        <translation>无法创建文件夹“%1”。请选择有写入权限的位置。</translation>
    </message>
    <message>
        <source>cannot download &apos;%1&apos; (%2). Check the name and the connection, or give a folder with the weights.</source>
        <translation>无法下载“%1”（%2）。请检查名称和网络连接，或提供含权重的文件夹。</translation>
    </message>
    <message>
        <source>cannot import &apos;%1&apos;: %2</source>
        <translation>无法导入“%1”：%2</translation>
    </message>
    <message>
        <source>cannot make &apos;%1&apos;: %2. Choose another folder.</source>
        <translation>无法创建“%1”：%2。请选择其他文件夹。</translation>
    </message>
    <message>
        <source>cannot read &apos;%1&apos; (%2). Check the path and its permissions.</source>
        <translation>无法读取“%1”（%2）。请检查路径及其权限。</translation>
    </message>
    <message>
        <source>cannot read &apos;%1&apos;: %2</source>
        <translation>无法读取“%1”：%2</translation>
    </message>
    <message>
        <source>cannot read series %1: %2</source>
        <translation>无法读取系列 %1：%2</translation>
    </message>
    <message>
        <source>cannot remove &apos;%1&apos;. Check its permissions, and try again.</source>
        <translation>无法移除“%1”。请检查其权限后重试。</translation>
    </message>
    <message>
        <source>cannot save a chart as &apos;%1&apos;. End its name with .svg, .pdf, .png or .csv.</source>
        <translation>无法将图表保存为“%1”。文件名须以 .svg、.pdf、.png 或 .csv 结尾。</translation>
    </message>
    <message>
        <source>cannot save a report as &apos;%1&apos;. End its name with .html or .pdf.</source>
        <translation>无法将报告保存为“%1”。文件名须以 .html 或 .pdf 结尾。</translation>
    </message>
    <message>
        <source>cannot start &apos;%1&apos; (%2). Check the study&apos;s folder, or install gynseg again.</source>
        <translation>无法启动“%1”（%2）。请检查研究文件夹，或重新安装 gynseg。</translation>
    </message>
    <message>
        <source>cannot start &apos;%1&apos;. Install gynseg again.</source>
        <translation>无法启动“%1”。请重新安装 gynseg。</translation>
    </message>
    <message>
        <source>cannot use &apos;%1&apos; (%2). %3</source>
        <translation>无法使用“%1”（%2）。%3</translation>
    </message>
    <message>
        <source>cannot use &apos;%1&apos;: %2</source>
        <translation>无法使用“%1”：%2</translation>
    </message>
    <message>
        <source>cannot write &apos;%1&apos; (%2). Check the folder&apos;s free space and permissions.</source>
        <translation>无法写入“%1”（%2）。请检查文件夹的可用空间和权限。</translation>
    </message>
    <message>
        <source>cannot write &apos;%1&apos;. Check the folder&apos;s free space and permissions.</source>
        <translation>无法写入“%1”。请检查文件夹的可用空间和权限。</translation>
    </message>
    <message>
        <source>cannot write &apos;%1&apos;. Check the free disk space.</source>
        <translation>无法写入“%1”。请检查磁盘可用空间。</translation>
    </message>
    <message>
        <source>cannot write into &apos;%1&apos;. Check its free space and permissions.</source>
        <translation>无法写入 &apos;%1&apos;。请检查其可用空间和权限。</translation>
    </message>
    <message>
        <source>case</source>
        <translation>病例</translation>
    </message>
    <message>
        <source>case %1</source>
        <translation>病例 %1</translation>
    </message>
    <message>
        <source>case %1 got another ground truth after your read, which is kept. To change it, restore it from the versions and edit it.</source>
        <translation>病例 %1 在您阅片之后已有另一个金标准，该金标准将保留。如需更改，请从版本中恢复后再编辑。</translation>
    </message>
    <message>
        <source>case %1 has %2 slices. Give one of them.</source>
        <translation>病例 %1 有 %2 个层面。请指定其中之一。</translation>
    </message>
    <message>
        <source>case %1 has a mask, which a suggestion never replaces.</source>
        <translation>病例 %1 已有掩膜，建议不会将其替换。</translation>
    </message>
    <message>
        <source>case %1 has another ground truth, which is kept. Replace it with &apos;gynseg mask import --approve&apos;.</source>
        <translation>病例 %1 已有另一个金标准，已予保留。可用 &apos;gynseg mask import --approve&apos; 替换。</translation>
    </message>
    <message>
        <source>case %1 has another mask, which is kept. Import this one into the case to replace it.</source>
        <translation>病例 %1 已有另一个掩膜，已予保留。如需替换，请将此掩膜导入该病例。</translation>
    </message>
    <message>
        <source>case %1 has no DWI or ADC to align with its %2. Choose another case.</source>
        <translation>病例 %1 没有可与其 %2 对齐的 DWI 或 ADC。请选择其他病例。</translation>
    </message>
    <message>
        <source>case %1 has no mask to edit. Draw or import one first.</source>
        <translation>病例 %1 没有可编辑的掩膜。请先绘制或导入。</translation>
    </message>
    <message>
        <source>case %1 has no structure &apos;%2&apos;. Use one of %3.</source>
        <translation>病例 %1 没有结构“%2”。请使用以下之一：%3。</translation>
    </message>
    <message>
        <source>case %1 has no version %2. &apos;gynseg mask history&apos; lists them.</source>
        <translation>病例 %1 没有版本 %2。可用 &apos;gynseg mask history&apos; 列出各版本。</translation>
    </message>
    <message>
        <source>case %1 is a blinded read, so no model helps with it.</source>
        <translation>病例 %1 为盲法阅片，不提供模型辅助。</translation>
    </message>
    <message>
        <source>case %1 is a test case, whose scores a model&apos;s help would flatter. Draw it by hand.</source>
        <translation>病例 %1 是测试病例，模型辅助会使其评分虚高。请手工勾画。</translation>
    </message>
    <message>
        <source>case %1 is excluded. Include it first.</source>
        <translation>病例 %1 已被排除。请先将其纳入。</translation>
    </message>
    <message>
        <source>case %1 is in the bin. Restore it first.</source>
        <translation>病例 %1 在回收站中。请先将其恢复。</translation>
    </message>
    <message>
        <source>case %1 is in the bin. Restore it, or empty the bin first.</source>
        <translation>病例 %1 在回收站中。请将其恢复，或先清空回收站。</translation>
    </message>
    <message>
        <source>case %1 is not in the bin. &apos;gynseg bin list&apos; lists what is.</source>
        <translation>病例 %1 不在回收站中。可用 &apos;gynseg bin list&apos; 列出回收站内容。</translation>
    </message>
    <message>
        <source>case %1 lacks the %2 that model &apos;%3&apos; needs. Use another model.</source>
        <translation>病例 %1 缺少模型“%3”所需的 %2。请使用其他模型。</translation>
    </message>
    <message>
        <source>case %1 was changed elsewhere while it was open. Double-click it in the list to open it again.</source>
        <translation>病例 %1 在打开期间已在别处被更改。请在列表中双击以重新打开。</translation>
    </message>
    <message>
        <source>case %1: %2</source>
        <translation>病例 %1：%2</translation>
    </message>
    <message>
        <source>cases hidden because you have a blinded read of them: %1.</source>
        <translation>因您正在盲法阅片而隐藏的病例：%1。</translation>
    </message>
    <message>
        <source>cases in which a reader began from the ground truth, which raises their agreement: %1.</source>
        <translation>阅片者以金标准为起点、致使一致性偏高的病例：%1。</translation>
    </message>
    <message>
        <source>cases left out because a mask is empty: %1.</source>
        <translation>因掩膜为空而略去的病例：%1。</translation>
    </message>
    <message>
        <source>cases left out because another model has no mask of them: %1.</source>
        <translation>因另一模型没有其掩膜而略去的病例：%1。</translation>
    </message>
    <message>
        <source>cases left out because both sources are one and the same mask: %1.</source>
        <translation>因两个来源为同一掩膜而略去的病例：%1。</translation>
    </message>
    <message>
        <source>cases left out because their unit or dimensions differ from the rest: %1.</source>
        <translation>因单位或维数与其他病例不同而略去的病例：%1。</translation>
    </message>
    <message>
        <source>cases left out of the two-corner repeat because their box cannot move: %1.</source>
        <translation>因框无法移动而未参与两角重复测量的病例：%1。</translation>
    </message>
    <message>
        <source>cases whose ground truth began as a prediction, which may flatter any model: %1.</source>
        <translation>金标准以预测为起点、可能高估任何模型的病例：%1。</translation>
    </message>
    <message>
        <source>cases with conventional values (%1): %2.</source>
        <translation>含约定值的病例（%1）：%2。</translation>
    </message>
    <message>
        <source>cases without a score because model &apos;%1&apos; has learned from them: %2.</source>
        <translation>因模型“%1”曾用其学习而没有评分的病例：%2。</translation>
    </message>
    <message>
        <source>cases without tumour, which have no Dice: %1, of which %2 got a false prediction.</source>
        <translation>无肿瘤因而没有 Dice 的病例：%1，其中 %2 个出现假阳性预测。</translation>
    </message>
    <message>
        <source>changed masks</source>
        <translation>已变更的掩膜</translation>
    </message>
    <message>
        <source>chi-square</source>
        <translation>卡方检验</translation>
    </message>
    <message>
        <source>chosen from several reads</source>
        <translation>从多次阅片中选定</translation>
    </message>
    <message>
        <source>concordance</source>
        <translation>一致性相关系数</translation>
    </message>
    <message>
        <source>contrast</source>
        <translation>对比度调整</translation>
    </message>
    <message>
        <source>coronal</source>
        <translation>冠状位</translation>
    </message>
    <message>
        <source>corrected</source>
        <translation>已修正</translation>
    </message>
    <message>
        <source>cross-entropy</source>
        <translation>交叉熵</translation>
    </message>
    <message>
        <source>done</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>draft</source>
        <translation>草稿</translation>
    </message>
    <message>
        <source>drawn box</source>
        <translation>手绘框</translation>
    </message>
    <message>
        <source>drawn by one reader</source>
        <translation>由一名阅片者勾画</translation>
    </message>
    <message>
        <source>drawn by one reader and confirmed by a second</source>
        <translation>由一名阅片者勾画并经另一名复核</translation>
    </message>
    <message>
        <source>each of the %1 folds of model &apos;%2&apos; needs a patient that it has not seen. Approve more masks.</source>
        <translation>模型“%2”的 %1 折各需要一名其未见过的患者。请确认更多掩膜。</translation>
    </message>
    <message>
        <source>elastic deformation</source>
        <translation>弹性形变</translation>
    </message>
    <message>
        <source>empty mask</source>
        <translation>空掩膜</translation>
    </message>
    <message>
        <source>empty predictions of %1 (%2), which score Dice 0 and have no PPV or distances: %3.</source>
        <translation>%1（%2）的空预测，其 Dice 为 0，且没有 PPV 和距离指标：%3。</translation>
    </message>
    <message>
        <source>empty predictions, which score Dice 0 and have no PPV or distances: %1.</source>
        <translation>空预测，其 Dice 为 0，且没有 PPV 和距离指标：%1。</translation>
    </message>
    <message>
        <source>encoder from scratch</source>
        <translation>编码器从头训练</translation>
    </message>
    <message>
        <source>every training case&apos;s ground truth is empty. Approve masks with tumour.</source>
        <translation>所有训练病例的金标准均为空。请确认含肿瘤的掩膜。</translation>
    </message>
    <message>
        <source>excellent</source>
        <translation>优秀</translation>
    </message>
    <message>
        <source>excluded</source>
        <translation>已排除</translation>
    </message>
    <message>
        <source>experiment &apos;%1&apos; has no model to compare: %2</source>
        <translation>实验“%1”没有可比较的模型：%2</translation>
    </message>
    <message>
        <source>experiment &apos;%1&apos; has no model yet. Wait for its training.</source>
        <translation>实验“%1”还没有模型。请等待训练完成。</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>features that are missing (%1): %2.</source>
        <translation>缺失的特征（%1）：%2。</translation>
    </message>
    <message>
        <source>features with a conventional value (%1): %2.</source>
        <translation>取约定值的特征（%1）：%2。</translation>
    </message>
    <message>
        <source>field of view in mm</source>
        <translation>视野（mm）</translation>
    </message>
    <message>
        <source>flagged</source>
        <translation>已标记</translation>
    </message>
    <message>
        <source>from a loose box</source>
        <translation>基于宽松框</translation>
    </message>
    <message>
        <source>good</source>
        <translation>良好</translation>
    </message>
    <message>
        <source>ground truth</source>
        <translation>金标准</translation>
    </message>
    <message>
        <source>grown by %1</source>
        <translation>扩张 %1</translation>
    </message>
    <message>
        <source>gynseg does not support %1. Remove that, or correct its spelling.</source>
        <translation>gynseg 不支持 %1。请将其移除，或更正拼写。</translation>
    </message>
    <message>
        <source>imported with the images</source>
        <translation>随图像导入</translation>
    </message>
    <message>
        <source>it began from a mask that the study no longer has. Import its mask as a file.</source>
        <translation>它所基于的掩膜已不在研究中。请以文件形式导入其掩膜。</translation>
    </message>
    <message>
        <source>it cannot be opened (%1). Check its permissions.</source>
        <translation>无法打开（%1）。请检查其权限。</translation>
    </message>
    <message>
        <source>it claims %1 voxels, outside the limit of 1 to 500 million. Check that the file is intact.</source>
        <translation>其声明的体素数为 %1，超出 1 个至 5 亿个的范围。请检查文件是否完好。</translation>
    </message>
    <message>
        <source>it could mean %1. Write the number with its leading zeros, or the pseudonym.</source>
        <translation>它可能指 %1。请写出含前导零的完整编号，或使用假名。</translation>
    </message>
    <message>
        <source>it crashed or stalled the decoder, so it is probably damaged. Copy or export it again.</source>
        <translation>它导致解码器崩溃或停滞，可能已损坏。请重新复制或导出。</translation>
    </message>
    <message>
        <source>it did not come from DICOM, so a PACS has no images for its mask. Export it to a folder.</source>
        <translation>它并非来自 DICOM，因此 PACS 中没有与其掩膜对应的图像。请导出到文件夹。</translation>
    </message>
    <message>
        <source>it does not say where its frames lie. Export it again with positions.</source>
        <translation>它未注明各帧的位置。请连同位置信息重新导出。</translation>
    </message>
    <message>
        <source>it has %1 volumes, but %2 are listed for it. Check its .bval or dataset.json.</source>
        <translation>它有 %1 个容积，但列出的是 %2 个。请检查其 .bval 或 dataset.json。</translation>
    </message>
    <message>
        <source>it has a header and no rows. Check that it is the right file.</source>
        <translation>它只有表头，没有数据行。请检查文件是否正确。</translation>
    </message>
    <message>
        <source>it has a password. Unpack it first.</source>
        <translation>它设有密码。请先解压。</translation>
    </message>
    <message>
        <source>it has more cells than the header. Quote cells that hold the separator.</source>
        <translation>其单元格数多于表头。请给含分隔符的单元格加上引号。</translation>
    </message>
    <message>
        <source>it has more than 5 million cells. Divide it, or remove the columns that are not needed.</source>
        <translation>其单元格超过 500 万个。请拆分，或删除不需要的列。</translation>
    </message>
    <message>
        <source>it has no %1 T2, so its masks lie on the %2 one.</source>
        <translation>它没有%1 T2，因此其掩膜位于%2 T2 上。</translation>
    </message>
    <message>
        <source>it has no T2, so its masks lie on its %1.</source>
        <translation>它没有 T2，因此其掩膜位于 %1 上。</translation>
    </message>
    <message>
        <source>it has no case name. Fill in the &apos;case&apos; column.</source>
        <translation>它没有病例名称。请填写 &apos;case&apos; 列。</translation>
    </message>
    <message>
        <source>it has no column such as &apos;case&apos;, &apos;patient&apos; or &apos;record number&apos;. Name the column to match by.</source>
        <translation>它没有 &apos;case&apos;、&apos;patient&apos; 或 &apos;record number&apos; 之类的列。请指定用于匹配的列。</translation>
    </message>
    <message>
        <source>it has no ground truth to keep. Choose another method.</source>
        <translation>它没有可保留的金标准。请选择其他方法。</translation>
    </message>
    <message>
        <source>it has no header with a &apos;case&apos; column. A manifest needs one; clinical fields come in as a table.</source>
        <translation>它没有含 &apos;case&apos; 列的表头。清单必须有此列；临床字段请以表格形式导入。</translation>
    </message>
    <message>
        <source>it has no label %1. Choose from %2.</source>
        <translation>它没有标签 %1。请从 %2 中选择。</translation>
    </message>
    <message>
        <source>it has no position in the patient, which contours need. Use dicom-seg.</source>
        <translation>它没有患者坐标位置，而轮廓需要此信息。请使用 dicom-seg。</translation>
    </message>
    <message>
        <source>it has several pages. Save each as a file of its own.</source>
        <translation>它有多页。请将每页另存为单独的文件。</translation>
    </message>
    <message>
        <source>it has the column &apos;%1&apos; twice. Rename or remove one.</source>
        <translation>其中“%1”列出现了两次。请重命名或删除其中一列。</translation>
    </message>
    <message>
        <source>it has too many values to be a mask. Check that image and mask are not swapped.</source>
        <translation>其取值过多，不像是掩膜。请检查图像与掩膜是否颠倒。</translation>
    </message>
    <message>
        <source>it holds a part of more than %1 MB. Unpack or divide it first.</source>
        <translation>其中有一部分超过 %1 MB。请先解压或拆分。</translation>
    </message>
    <message>
        <source>it holds contours, which need an image to lie on. Import it into a case.</source>
        <translation>它包含轮廓，须依附于图像。请将其导入某个病例。</translation>
    </message>
    <message>
        <source>it holds no settings. Add a section such as &apos;setting:&apos;.</source>
        <translation>它不含任何设置。请添加 &apos;setting:&apos; 之类的节。</translation>
    </message>
    <message>
        <source>it holds several volumes. Put its .bval file beside it, or save each volume apart.</source>
        <translation>它含有多个容积。请将其 .bval 文件放在同一位置，或分别保存各容积。</translation>
    </message>
    <message>
        <source>it is DICOM without an image, so there is nothing to import.</source>
        <translation>它是不含图像的 DICOM，没有可导入的内容。</translation>
    </message>
    <message>
        <source>it is DICOM, but no SEG or RTSTRUCT. Check that image and mask are not swapped.</source>
        <translation>它是 DICOM，但不是 SEG 或 RTSTRUCT。请检查图像与掩膜是否颠倒。</translation>
    </message>
    <message>
        <source>it is a Siemens mosaic without the private header that places its slices. Export it again with private tags kept.</source>
        <translation>它是 Siemens 拼接图像，但缺少用于定位层面的私有文件头。请保留私有标签重新导出。</translation>
    </message>
    <message>
        <source>it is a copy of &apos;%1&apos;, which is used instead.</source>
        <translation>它是“%1”的副本，已改用后者。</translation>
    </message>
    <message>
        <source>it is a mask of an examination that the study lacks. Import the images too.</source>
        <translation>它是掩膜，但研究中没有对应的检查。请同时导入图像。</translation>
    </message>
    <message>
        <source>it is a mask without its image. Import the images too.</source>
        <translation>它是缺少对应图像的掩膜。请同时导入图像。</translation>
    </message>
    <message>
        <source>it is a mask, and its position does not tell which case it belongs to. Name it in a manifest, or import it into its case.</source>
        <translation>它是掩膜，但无法根据位置判断所属病例。请在清单中注明，或将其导入所属病例。</translation>
    </message>
    <message>
        <source>it is a study. Open it instead of importing it.</source>
        <translation>它是一个研究。请直接打开，而不是导入。</translation>
    </message>
    <message>
        <source>it is an old or protected Excel file. Save it as xlsx, without a password.</source>
        <translation>它是旧版或受保护的 Excel 文件。请另存为无密码的 xlsx。</translation>
    </message>
    <message>
        <source>it is cut short or damaged. Copy or export it again.</source>
        <translation>它不完整或已损坏。请重新复制或导出。</translation>
    </message>
    <message>
        <source>it is damaged, or no kind of mask that gynseg reads. Give NIfTI, NRRD, PNG, DICOM SEG or RTSTRUCT.</source>
        <translation>它已损坏，或不是 gynseg 能读取的掩膜类型。请提供 NIfTI、NRRD、PNG、DICOM SEG 或 RTSTRUCT。</translation>
    </message>
    <message>
        <source>it is larger than 100 MB, which no table may be. Divide it.</source>
        <translation>它超过了表格 100 MB 的上限。请拆分。</translation>
    </message>
    <message>
        <source>it is no model that gynseg exported, or it is damaged. Export it again.</source>
        <translation>它不是 gynseg 导出的模型，或已损坏。请重新导出。</translation>
    </message>
    <message>
        <source>it is not UTF-8 text. Save it as &quot;CSV UTF-8&quot; or as xlsx.</source>
        <translation>它不是 UTF-8 文本。请另存为“CSV UTF-8”或 xlsx。</translation>
    </message>
    <message>
        <source>it is not YAML (line %1: %2). Correct it.</source>
        <translation>它不是有效的 YAML（第 %1 行：%2）。请更正。</translation>
    </message>
    <message>
        <source>it is not a NIfTI, NRRD, PNG, JPEG, BMP or TIFF file. Convert it to one.</source>
        <translation>它不是 NIfTI、NRRD、PNG、JPEG、BMP 或 TIFF 文件。请转换为其中一种格式。</translation>
    </message>
    <message>
        <source>it is not a regular file. Give the images themselves.</source>
        <translation>它不是常规文件。请提供图像文件本身。</translation>
    </message>
    <message>
        <source>it is not an image file. Remove it from the data set.</source>
        <translation>它不是图像文件。请将其从数据集中移除。</translation>
    </message>
    <message>
        <source>it is not an image that gynseg reads. Give DICOM, NIfTI, NRRD, PNG or JPEG.</source>
        <translation>它不是 gynseg 能读取的图像。请提供 DICOM、NIfTI、NRRD、PNG 或 JPEG。</translation>
    </message>
    <message>
        <source>it is now the ground truth of case %1.</source>
        <translation>它现已成为病例 %1 的金标准。</translation>
    </message>
    <message>
        <source>it is now your mask of case %1, ready to approve.</source>
        <translation>它现已成为您在病例 %1 中的掩膜，可以确认。</translation>
    </message>
    <message>
        <source>it lacks one of the data set&apos;s channels, %1. Export it apart.</source>
        <translation>它缺少数据集的通道之一：%1。请单独导出。</translation>
    </message>
    <message>
        <source>it lies more than 100 folders deep, or after 2 million other files. Import it apart.</source>
        <translation>它所在的文件夹深度超过 100 层，或排在 200 万个其他文件之后。请单独导入。</translation>
    </message>
    <message>
        <source>it lies within three other archives. Unpack them first.</source>
        <translation>它嵌套在三层压缩包中。请先解压。</translation>
    </message>
    <message>
        <source>it matches no case, pseudonym or record number. Import the images first.</source>
        <translation>它与任何病例、假名或病历号均不匹配。请先导入图像。</translation>
    </message>
    <message>
        <source>it may show burned-in text. Confirm its scanner&apos;s blanking first (&apos;gynseg blanking&apos;).</source>
        <translation>它可能含有内嵌文字。请先确认其扫描设备的遮盖（&apos;gynseg blanking&apos;）。</translation>
    </message>
    <message>
        <source>it names a file outside its archive. Unpack the archive first, if you trust it.</source>
        <translation>它引用了压缩包之外的文件。如果信任该压缩包，请先解压。</translation>
    </message>
    <message>
        <source>it names no image. Fill in a path, or remove the row.</source>
        <translation>它未指定图像。请填写路径，或删除该行。</translation>
    </message>
    <message>
        <source>it needs more memory than one image may take. Check that it is intact.</source>
        <translation>它所需的内存超过单幅图像的上限。请检查它是否完好。</translation>
    </message>
    <message>
        <source>it shows Doppler, which this import leaves out.</source>
        <translation>它是多普勒图像，本次导入将其略去。</translation>
    </message>
    <message>
        <source>it shows a split screen, which this import leaves out.</source>
        <translation>它是分屏图像，本次导入将其略去。</translation>
    </message>
    <message>
        <source>it unpacks to %1 files of %2 GB, far more than its size suggests. Unpack it first, if you trust it.</source>
        <translation>它解压后有 %1 个文件，共 %2 GB，远超其大小应有的规模。如果信任它，请先解压。</translation>
    </message>
    <message>
        <source>it was made by a newer gynseg. Upgrade to import it.</source>
        <translation>它由更新版本的 gynseg 创建。请升级后再导入。</translation>
    </message>
    <message>
        <source>it was not finished when the study was copied.</source>
        <translation>复制研究时它尚未完成。</translation>
    </message>
    <message>
        <source>it was resized after it was calibrated, so its lengths are given in pixels.</source>
        <translation>它在校准后被调整过尺寸，因此长度以像素表示。</translation>
    </message>
    <message>
        <source>its %1 and its %2 belong to different patients. Correct the row&apos;s paths.</source>
        <translation>其 %1 和 %2 属于不同患者。请更正该行的路径。</translation>
    </message>
    <message>
        <source>its %1 does not overlap its %2. Check that it is the right series.</source>
        <translation>其 %1 与 %2 不重叠。请检查系列是否正确。</translation>
    </message>
    <message>
        <source>its %1 has another frame of reference than its %2. Check that they line up.</source>
        <translation>其 %1 与 %2 的参考坐标系不同。请检查两者是否对齐。</translation>
    </message>
    <message>
        <source>its %1 slices are unevenly spaced, so some are missing. Export the whole series again.</source>
        <translation>其 %1 个层面间距不均，说明有层面缺失。请重新导出整个系列。</translation>
    </message>
    <message>
        <source>its case or patient has a control character. Type the name again.</source>
        <translation>其病例或患者名称含有控制字符。请重新输入名称。</translation>
    </message>
    <message>
        <source>its case or patient is a name or number from its DICOM files, which exports would show. Use a study code.</source>
        <translation>其病例或患者名称是 DICOM 文件中的姓名或编号，会出现在导出内容中。请使用研究编码。</translation>
    </message>
    <message>
        <source>its contours do not lie in the slices of any of the case&apos;s series. Import the series that they were drawn on.</source>
        <translation>其轮廓不在该病例任何系列的层面上。请导入绘制轮廓所用的系列。</translation>
    </message>
    <message>
        <source>its dataset.json is not JSON with &apos;channel_names&apos; or &apos;modality&apos;. Correct it.</source>
        <translation>其 dataset.json 不是含 &apos;channel_names&apos; 或 &apos;modality&apos; 的 JSON。请更正。</translation>
    </message>
    <message>
        <source>its file &apos;%1&apos; is damaged. Copy or export the series again.</source>
        <translation>其文件“%1”已损坏。请重新复制或导出该系列。</translation>
    </message>
    <message>
        <source>its files give no b-value. Check that its DWI is the right volume.</source>
        <translation>其文件未给出 b 值。请检查 DWI 是否为正确的体数据。</translation>
    </message>
    <message>
        <source>its frames do not lie in one even stack. Export it again on the image&apos;s grid.</source>
        <translation>其各帧未构成一组等距层面。请按图像的网格重新导出。</translation>
    </message>
    <message>
        <source>its images have changed since the packet was made. Send it again.</source>
        <translation>其图像在阅片包创建后已有变更。请重新发送。</translation>
    </message>
    <message>
        <source>its patient has withdrawn from this study. Delete these files too.</source>
        <translation>该患者已撤回参与本研究。请同时删除这些文件。</translation>
    </message>
    <message>
        <source>its readers have no frame in common. Choose one read, or adjudicate it.</source>
        <translation>其阅片者没有共同阅过的帧。请选择一次阅片，或进行仲裁。</translation>
    </message>
    <message>
        <source>its reads have no tumour in common. Choose one, or adjudicate it.</source>
        <translation>各次阅片没有共同的肿瘤区域。请选择其中一个，或进行裁定。</translation>
    </message>
    <message>
        <source>its slices are shifted against each other. Export it again as one straight stack.</source>
        <translation>其各层面相互错位。请重新导出为一组对齐的层面。</translation>
    </message>
    <message>
        <source>its spacing or orientation is not valid. Export it again.</source>
        <translation>其间距或方向无效。请重新导出。</translation>
    </message>
    <message>
        <source>its split is &apos;%1&apos;. Write train, validation or test.</source>
        <translation>其划分为“%1”。请填写 train、validation 或 test。</translation>
    </message>
    <message>
        <source>its voxels are not in one file within its folder. Save it as a single .nrrd file.</source>
        <translation>其体素数据不在所在文件夹内的单个文件中。请另存为单个 .nrrd 文件。</translation>
    </message>
    <message>
        <source>job %1 has finished. &apos;gynseg jobs list&apos; lists the others.</source>
        <translation>任务 %1 已结束。可用 &apos;gynseg jobs list&apos; 列出其他任务。</translation>
    </message>
    <message>
        <source>job %1 has not failed. Only a failed job can be retried.</source>
        <translation>任务 %1 并未失败。只有失败的任务才能重试。</translation>
    </message>
    <message>
        <source>job %1 is still working on model &apos;%2&apos;. Wait for it, or cancel it.</source>
        <translation>任务 %1 仍在处理模型“%2”。请等待或将其取消。</translation>
    </message>
    <message>
        <source>jobs are running in the study. Wait for them, or cancel them.</source>
        <translation>研究中有任务正在运行。请等待或将其取消。</translation>
    </message>
    <message>
        <source>jobs cancelled because they held these images: %1.</source>
        <translation>因包含这些图像而取消的任务：%1。</translation>
    </message>
    <message>
        <source>kept from a conflict</source>
        <translation>因冲突而保留</translation>
    </message>
    <message>
        <source>learned from %1 withdrawn patients</source>
        <translation>学习过 %1 名已撤回患者的数据</translation>
    </message>
    <message>
        <source>left out for lack of the sequence %1 (%2 in all): %3</source>
        <translation>因缺少序列 %1 而略去（共 %2 个）：%3</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>lines %1 and %2 give one patient two values of &apos;%3&apos;. Keep one, or match by case name.</source>
        <translation>第 %1 行和第 %2 行为同一患者给出了两个“%3”值。请保留一个，或按病例名称匹配。</translation>
    </message>
    <message>
        <source>mask &apos;%1&apos; does not overlap %2 (their centres are %3 mm apart). Check that it was drawn on this series.</source>
        <translation>掩膜“%1”与 %2 不重叠（中心相距 %3 mm）。请检查它是否绘制于此系列。</translation>
    </message>
    <message>
        <source>mask &apos;%1&apos; falls between the voxels of %2. Check that it was drawn on this series.</source>
        <translation>掩膜“%1”落在 %2 的体素之间。请检查它是否绘制于此系列。</translation>
    </message>
    <message>
        <source>mask &apos;%1&apos; has another frame of reference than %2. Check that it was drawn on this examination.</source>
        <translation>掩膜“%1”与 %2 的参考坐标系不同。请检查它是否绘制于此次检查。</translation>
    </message>
    <message>
        <source>mask &apos;%1&apos; has no spacing or position, so it cannot be placed on %2. Save it with the image&apos;s header.</source>
        <translation>掩膜“%1”没有间距或位置信息，无法放置到 %2 上。请使用图像的文件头保存。</translation>
    </message>
    <message>
        <source>mask &apos;%1&apos; has the labels %2. Say which are tumour (--label).</source>
        <translation>掩膜“%1”含有标签 %2。请指明哪些是肿瘤（--label）。</translation>
    </message>
    <message>
        <source>mask &apos;%1&apos; is %2 but %3 is %4. Check that it was drawn on this image.</source>
        <translation>掩膜“%1”为 %2，而 %3 为 %4。请检查它是否绘制于此图像。</translation>
    </message>
    <message>
        <source>mask version %1 has lost or gained voxels.</source>
        <translation>掩膜版本 %1 的体素有所增减。</translation>
    </message>
    <message>
        <source>mask version %1 is gone. Open the case again.</source>
        <translation>掩膜版本 %1 已不存在。请重新打开病例。</translation>
    </message>
    <message>
        <source>mean ICC %1, mean r %2</source>
        <translation>平均 ICC %1，平均 r %2</translation>
    </message>
    <message>
        <source>mirroring</source>
        <translation>镜像翻转</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>缺失</translation>
    </message>
    <message>
        <source>missing sequence</source>
        <translation>序列缺失</translation>
    </message>
    <message>
        <source>mix-up (α = %1)</source>
        <translation>mix-up（α = %1）</translation>
    </message>
    <message>
        <source>modality</source>
        <translation>模态</translation>
    </message>
    <message>
        <source>model &apos;%1&apos;</source>
        <translation>模型“%1”</translation>
    </message>
    <message>
        <source>model &apos;%1&apos; gave no outline. Try again. %2</source>
        <translation>模型“%1”未给出轮廓。请重试。%2</translation>
    </message>
    <message>
        <source>model &apos;%1&apos; has been removed for good since, and stays out.</source>
        <translation>模型“%1”此后已被永久删除，不予恢复。</translation>
    </message>
    <message>
        <source>model &apos;%1&apos; has learned from every approved training mask. Approve more first.</source>
        <translation>模型“%1”已学习过所有已确认的训练掩膜。请先确认更多掩膜。</translation>
    </message>
    <message>
        <source>model &apos;%1&apos; has learned from every test patient. Import other patients to score it on.</source>
        <translation>模型“%1”已学习过所有测试患者的数据。请导入其他患者用于评分。</translation>
    </message>
    <message>
        <source>model &apos;%1&apos; has no earlier model here to be compared with.</source>
        <translation>此处没有可与模型“%1”比较的先前模型。</translation>
    </message>
    <message>
        <source>model &apos;%1&apos; has no out-of-fold predictions. Train it again.</source>
        <translation>模型“%1”没有折外预测。请重新训练。</translation>
    </message>
    <message>
        <source>model &apos;%1&apos; has no result %2. &apos;gynseg results&apos; lists them.</source>
        <translation>模型“%1”没有结果 %2。可用 &apos;gynseg results&apos; 列出各结果。</translation>
    </message>
    <message>
        <source>model &apos;%1&apos; learned from patients who have withdrawn since: %2.</source>
        <translation>模型“%1”学习过此后已撤回的患者的数据：%2。</translation>
    </message>
    <message>
        <source>model &apos;%1&apos; outlines what a reader marks, and predicts nothing by itself. Score it with &apos;gynseg assist simulate&apos;.</source>
        <translation>模型“%1”只勾画阅片者标出的目标，不会自行预测。请用 &apos;gynseg assist simulate&apos; 为其评分。</translation>
    </message>
    <message>
        <source>model &apos;%1&apos; takes no prompts. Train one with the recipe promptable.</source>
        <translation>模型“%1”不接受提示。请用 promptable 方案训练一个模型。</translation>
    </message>
    <message>
        <source>model &apos;%1&apos; was replaced while it predicted. Predict again.</source>
        <translation>模型“%1”在预测期间被替换。请重新预测。</translation>
    </message>
    <message>
        <source>model &apos;%1&apos; was trained on whole frames, and takes no box. Use it without one.</source>
        <translation>模型“%1”基于整帧训练，不接受框。使用时请勿指定框。</translation>
    </message>
    <message>
        <source>moderate</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>ms a slice: median</source>
        <translation>每层面毫秒数：中位数</translation>
    </message>
    <message>
        <source>n</source>
        <translation>n</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>no case has &apos;%1&apos; as its %2. Use some of: %3.</source>
        <translation>没有病例的 %2 为“%1”。请从以下值中选用：%3。</translation>
    </message>
    <message>
        <source>no case has a field &apos;%1&apos;. &apos;gynseg cases&apos; lists them.</source>
        <translation>没有病例含有字段“%1”。可用 &apos;gynseg cases&apos; 列出各字段。</translation>
    </message>
    <message>
        <source>no case has both a mask (%1) and the sequence &apos;%2&apos;. &apos;gynseg cases&apos; lists what they have.</source>
        <translation>没有病例同时具有掩膜（%1）和序列“%2”。可用 &apos;gynseg cases&apos; 列出病例现有的内容。</translation>
    </message>
    <message>
        <source>no case has ground truth to train on. Approve masks, or import a manifest with masks.</source>
        <translation>没有病例具有可用于训练的金标准。请确认掩膜，或导入含掩膜的清单。</translation>
    </message>
    <message>
        <source>no case has the field &apos;%1&apos;. &apos;gynseg cases&apos; lists the fields.</source>
        <translation>没有病例含有字段“%1”。可用 &apos;gynseg cases&apos; 列出各字段。</translation>
    </message>
    <message>
        <source>no case has the imported field &apos;%1&apos;. &apos;gynseg cases&apos; lists the fields.</source>
        <translation>没有病例含有导入字段“%1”。可用 &apos;gynseg cases&apos; 列出各字段。</translation>
    </message>
    <message>
        <source>no case with ground truth has the recipe&apos;s %1, so the inputs are %2.</source>
        <translation>有金标准的病例均没有方案所需的 %1，因此输入改为 %2。</translation>
    </message>
    <message>
        <source>no case with ground truth has the sequences %1. &apos;gynseg cases&apos; lists those they have.</source>
        <translation>有金标准的病例均没有序列 %1。可用 &apos;gynseg cases&apos; 列出现有序列。</translation>
    </message>
    <message>
        <source>no cases of %1 are pictured. Frames are shown once their blanking is confirmed, and never during your own blinded read.</source>
        <translation>未显示 %1 的病例图像。帧须在确认遮盖后才会显示，且在您本人盲法阅片期间不会显示。</translation>
    </message>
    <message>
        <source>no column holds paths of image files. Add one for each sequence.</source>
        <translation>没有任何一列包含图像文件路径。请为每个序列添加一列。</translation>
    </message>
    <message>
        <source>no examination on the PACS matches. Try the query with &apos;gynseg pacs find&apos;.</source>
        <translation>PACS 中没有匹配的检查。请用 &apos;gynseg pacs find&apos; 尝试该查询。</translation>
    </message>
    <message>
        <source>no feature has an ICC of at least %1. Choose a lower limit.</source>
        <translation>没有特征的 ICC 达到 %1。请降低下限。</translation>
    </message>
    <message>
        <source>no frame of case %1 is read. Outline one, or say that no tumour is visible.</source>
        <translation>病例 %1 没有已阅的帧。请勾画一帧，或注明未见肿瘤。</translation>
    </message>
    <message>
        <source>no frame was waiting. To blank more in the confirmed ones, add --again.</source>
        <translation>没有待确认的帧。如需在已确认的帧中遮盖更多内容，请加上 --again。</translation>
    </message>
    <message>
        <source>no image in &apos;%1&apos; can be read. Give DICOM, NIfTI, NRRD, PNG or JPEG.</source>
        <translation>“%1”中没有可读取的图像。请提供 DICOM、NIfTI、NRRD、PNG 或 JPEG。</translation>
    </message>
    <message>
        <source>no mask</source>
        <translation>无掩膜</translation>
    </message>
    <message>
        <source>no model makes suggestions. Train one, or choose one with &apos;gynseg assist suggest&apos;.</source>
        <translation>没有模型提供建议。请训练一个，或用 &apos;gynseg assist suggest&apos; 选择一个。</translation>
    </message>
    <message>
        <source>no reader is named. Name at least one.</source>
        <translation>未指定阅片者。请至少指定一位。</translation>
    </message>
    <message>
        <source>no row of &apos;%1&apos; could be measured; %2</source>
        <translation>“%1”中没有可测量的行；%2</translation>
    </message>
    <message>
        <source>no scan sector was found in case %1. Blank it with rectangles alone.</source>
        <translation>在病例 %1 中未找到扫描扇区。请仅用矩形遮盖。</translation>
    </message>
    <message>
        <source>no scored case has a field &apos;%1&apos;. Use one of %2.</source>
        <translation>已评分的病例均没有字段“%1”。请使用以下之一：%2。</translation>
    </message>
    <message>
        <source>no series has a description like &apos;%1&apos;. &apos;gynseg inspect&apos; lists them.</source>
        <translation>没有系列的描述与“%1”相符。可用 &apos;gynseg inspect&apos; 列出各系列。</translation>
    </message>
    <message>
        <source>no snapshot was taken: %1</source>
        <translation>未创建快照：%1</translation>
    </message>
    <message>
        <source>no test case has ground truth to score against. Approve masks of test patients, or import some.</source>
        <translation>没有测试病例具有可用于评分的金标准。请确认或导入测试患者的掩膜。</translation>
    </message>
    <message>
        <source>no value in its column &apos;%1&apos; is a case, pseudonym or record number of this study. Name the right column.</source>
        <translation>其“%1”列中没有任何值是本研究的病例、假名或病历号。请指定正确的列。</translation>
    </message>
    <message>
        <source>noise</source>
        <translation>加噪</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>none of these cases has a tumour that model &apos;%1&apos; has not learned from. Choose others.</source>
        <translation>这些病例中没有模型“%1”未学习过的肿瘤。请选择其他病例。</translation>
    </message>
    <message>
        <source>none of these cases has reads to settle. Assign some first.</source>
        <translation>这些病例均没有待裁定的阅片。请先分配。</translation>
    </message>
    <message>
        <source>none of these cases has such a mask. Approve, draw or predict some first.</source>
        <translation>这些病例均没有此类掩膜。请先确认、绘制或预测。</translation>
    </message>
    <message>
        <source>none of these cases has the sequence &apos;%1&apos;. &apos;gynseg cases&apos; lists those they have.</source>
        <translation>这些病例均没有序列“%1”。可用 &apos;gynseg cases&apos; 列出现有序列。</translation>
    </message>
    <message>
        <source>none of these cases has the sequences %1 that model &apos;%2&apos; needs. Choose another model.</source>
        <translation>这些病例均没有模型“%2”所需的序列 %1。请选择其他模型。</translation>
    </message>
    <message>
        <source>nothing is marked. Give a box, or a click inside the tumour.</source>
        <translation>未标出任何内容。请给出一个框，或在肿瘤内点击。</translation>
    </message>
    <message>
        <source>nothing was exported; case %1 (1 of %2 skipped): %3</source>
        <translation>未导出任何内容；病例 %1（跳过的 %2 个之一）：%3</translation>
    </message>
    <message>
        <source>nothing was imported; &apos;%1&apos; (1 of %2 skipped): %3</source>
        <translation>未导入任何内容；“%1”（跳过的 %2 个之一）：%3</translation>
    </message>
    <message>
        <source>nothing was merged; case %1: %2</source>
        <translation>未合并任何内容；病例 %1：%2</translation>
    </message>
    <message>
        <source>nothing was sent; case %1: %2</source>
        <translation>未发送任何内容；病例 %1：%2</translation>
    </message>
    <message>
        <source>nothing was settled; case %1: %2</source>
        <translation>未裁定任何内容；病例 %1：%2</translation>
    </message>
    <message>
        <source>number of slices</source>
        <translation>层面数</translation>
    </message>
    <message>
        <source>objects that the PACS could not send, such as those that are no MR, CT or ultrasound: %1.</source>
        <translation>PACS 未能发送的对象（例如非 MR、CT 或超声的对象）：%1。</translation>
    </message>
    <message>
        <source>odd geometry</source>
        <translation>几何异常</translation>
    </message>
    <message>
        <source>on new cases, all folds of the old model stand against one fold of the new.</source>
        <translation>在新病例上，是以旧模型的所有折对比新模型的一折。</translation>
    </message>
    <message>
        <source>out of fold</source>
        <translation>折外</translation>
    </message>
    <message>
        <source>own repeat</source>
        <translation>本人重复阅片</translation>
    </message>
    <message>
        <source>p</source>
        <translation>p</translation>
    </message>
    <message>
        <source>p, Wilcoxon</source>
        <translation>p（Wilcoxon）</translation>
    </message>
    <message>
        <source>patient</source>
        <translation>患者</translation>
    </message>
    <message>
        <source>patient %1 is in the %2 set already, and cannot also be in the %3 set. Give all their cases one split.</source>
        <translation>患者 %1 已在%2集中，不能同时归入%3集。请为其所有病例指定相同的划分。</translation>
    </message>
    <message>
        <source>patients who have withdrawn since, and stay out: %1.</source>
        <translation>此后已撤回且不再纳入的患者：%1。</translation>
    </message>
    <message>
        <source>paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>pixel width over height</source>
        <translation>像素宽高比</translation>
    </message>
    <message>
        <source>pixels</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>poor</source>
        <translation>较差</translation>
    </message>
    <message>
        <source>queued</source>
        <translation>排队中</translation>
    </message>
    <message>
        <source>radiomics agreement is left out: %1</source>
        <translation>已略去影像组学一致性：%1</translation>
    </message>
    <message>
        <source>read %1</source>
        <translation>第 %1 次阅片</translation>
    </message>
    <message>
        <source>read by you</source>
        <translation>已阅片</translation>
    </message>
    <message>
        <source>reader %1</source>
        <translation>阅片者 %1</translation>
    </message>
    <message>
        <source>reader %1, first approval</source>
        <translation>阅片者 %1，首次确认</translation>
    </message>
    <message>
        <source>readers</source>
        <translation>阅片者</translation>
    </message>
    <message>
        <source>reading</source>
        <translation>阅片中</translation>
    </message>
    <message>
        <source>reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>recipe &apos;%1&apos; is not a JSON object in UTF-8 (line %2: %3). Correct it.</source>
        <translation>方案“%1”不是 UTF-8 编码的 JSON 对象（第 %2 行：%3）。请更正。</translation>
    </message>
    <message>
        <source>recipe: %1</source>
        <translation>方案：%1</translation>
    </message>
    <message>
        <source>rejected</source>
        <translation>已拒绝</translation>
    </message>
    <message>
        <source>replaced</source>
        <translation>已替换</translation>
    </message>
    <message>
        <source>resampling would give this region more than 200 million voxels. Use a larger &apos;resampledPixelSpacing&apos;.</source>
        <translation>重采样将使此区域的体素超过 2 亿个。请使用更大的 &apos;resampledPixelSpacing&apos;。</translation>
    </message>
    <message>
        <source>rotation by up to %1°</source>
        <translation>旋转（最大 %1°）</translation>
    </message>
    <message>
        <source>running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>sagittal</source>
        <translation>矢状位</translation>
    </message>
    <message>
        <source>same image</source>
        <translation>图像相同</translation>
    </message>
    <message>
        <source>sbatch does not run on this machine. Train from one that can submit to the cluster.</source>
        <translation>本机无法运行 sbatch。请在能向集群提交任务的计算机上训练。</translation>
    </message>
    <message>
        <source>scaling</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>sequences</source>
        <translation>序列</translation>
    </message>
    <message>
        <source>series %1 (%2 files) is left out, because %3</source>
        <translation>已略去系列 %1（%2 个文件），原因：%3</translation>
    </message>
    <message>
        <source>set</source>
        <translation>数据集</translation>
    </message>
    <message>
        <source>shading</source>
        <translation>明暗不均</translation>
    </message>
    <message>
        <source>shifted by %1</source>
        <translation>平移 %1</translation>
    </message>
    <message>
        <source>shifts</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>shrunk by %1</source>
        <translation>收缩 %1</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>已跳过</translation>
    </message>
    <message>
        <source>slice distance</source>
        <translation>层面间距</translation>
    </message>
    <message>
        <source>some frames may show burned-in text, which must not reach a cluster. Confirm their blanking first (&apos;gynseg blanking&apos;).</source>
        <translation>部分帧可能含有内嵌文字，不得传到集群。请先确认其遮盖（&apos;gynseg blanking&apos;）。</translation>
    </message>
    <message>
        <source>some of its %1 slice positions have more images than others, so a slice is missing or doubled. Export the whole series again.</source>
        <translation>其 %1 个层面位置的图像数不一致，说明有层面缺失或重复。请重新导出整个系列。</translation>
    </message>
    <message>
        <source>some patients have several cases, so intervals resample patients.</source>
        <translation>部分患者有多个病例，因此置信区间按患者重抽样计算。</translation>
    </message>
    <message>
        <source>split by image; patient overlap unknown.</source>
        <translation>按图像划分；患者重叠情况未知。</translation>
    </message>
    <message>
        <source>status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>stored data is damaged. Run &apos;gynseg verify&apos; on the study.</source>
        <translation>存储的数据已损坏。请对研究运行 &apos;gynseg verify&apos;。</translation>
    </message>
    <message>
        <source>study.sqlite is damaged: %1.</source>
        <translation>study.sqlite 已损坏：%1。</translation>
    </message>
    <message>
        <source>synthetic data: these figures say nothing about real patients.</source>
        <translation>合成数据：这些数值不反映真实患者的情况。</translation>
    </message>
    <message>
        <source>t-test</source>
        <translation>t检验</translation>
    </message>
    <message>
        <source>test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>test cases left out because model &apos;%1&apos; has learned from their patient or image: %2.</source>
        <translation>因模型“%1”学习过其患者或图像而略去的测试病例：%2。</translation>
    </message>
    <message>
        <source>test cases left out because not every model can predict them: %1.</source>
        <translation>因并非所有模型都能预测而略去的测试病例：%1。</translation>
    </message>
    <message>
        <source>test cases left out for lack of ground truth: %1.</source>
        <translation>因缺少金标准而略去的测试病例：%1。</translation>
    </message>
    <message>
        <source>the %1 cannot be computed without all diffusion images. Export them again.</source>
        <translation>弥散图像不全，无法计算 %1。请重新导出。</translation>
    </message>
    <message>
        <source>the %1 of case %2</source>
        <translation>病例 %2 的 %1</translation>
    </message>
    <message>
        <source>the &apos;base&apos; of recipe &apos;%1&apos; is not built in. Use one of %2.</source>
        <translation>方案“%1”的 &apos;base&apos; 不是内置方案。请使用以下之一：%2。</translation>
    </message>
    <message>
        <source>the PACS at %1 refused or broke off %2. Ask its administrator to allow it for this AE title.</source>
        <translation>位于 %1 的 PACS 拒绝或中断了 %2。请联系其管理员为此 AE 名称开放该操作。</translation>
    </message>
    <message>
        <source>the STAPLE estimate from several reads</source>
        <translation>多次阅片的 STAPLE 估计</translation>
    </message>
    <message>
        <source>the audit trail was altered at entry %1.</source>
        <translation>审计记录在条目 %1 处被改动。</translation>
    </message>
    <message>
        <source>the backup lacks the identities, which only their owner can read.</source>
        <translation>备份中不含身份信息，该信息仅其所有者可读取。</translation>
    </message>
    <message>
        <source>the bin has no model &apos;%1&apos;. &apos;gynseg bin list&apos; lists what it has.</source>
        <translation>回收站中没有模型“%1”。可用 &apos;gynseg bin list&apos; 列出回收站内容。</translation>
    </message>
    <message>
        <source>the box lies outside case %1, which has %2x%3 pixels. Give one inside it.</source>
        <translation>框位于病例 %1（%2x%3 像素）之外。请给出图像范围内的框。</translation>
    </message>
    <message>
        <source>the case was removed from the study meanwhile. Choose another.</source>
        <translation>该病例在此期间已从研究中移除。请选择其他病例。</translation>
    </message>
    <message>
        <source>the cluster ended the job without a result. See &apos;gynseg jobs log&apos;; retrying goes on from the last checkpoint.</source>
        <translation>集群结束了任务，但没有结果。请查看 &apos;gynseg jobs log&apos;；重试将从最近的检查点继续。</translation>
    </message>
    <message>
        <source>the cohort has no column &apos;%1&apos;. Use one of %2.</source>
        <translation>队列中没有“%1”列。请使用以下之一：%2。</translation>
    </message>
    <message>
        <source>the dates in &apos;%1&apos; could start with the day or the month (line %2), so they are kept as written. Write them as YYYY-MM-DD.</source>
        <translation>“%1”中的日期无法判断是日在前还是月在前（第 %2 行），因此保持原样。请写成 YYYY-MM-DD。</translation>
    </message>
    <message>
        <source>the device ran out of memory, even with the smallest batches. Lower the recipe&apos;s resolution or cacheGB.</source>
        <translation>即使使用最小的批大小，设备内存仍不足。请降低方案的 resolution 或 cacheGB。</translation>
    </message>
    <message>
        <source>the encoder of %1 started from scratch.</source>
        <translation>%1 的编码器为从头训练。</translation>
    </message>
    <message>
        <source>the encoder starts from scratch, for lack of the weights %1. Allow their download, or give a folder with them.</source>
        <translation>因缺少权重 %1，编码器将从头训练。请允许下载，或提供含权重的文件夹。</translation>
    </message>
    <message>
        <source>the experiment has more than %1 models. Vary less.</source>
        <translation>实验的模型超过 %1 个。请减少变动项。</translation>
    </message>
    <message>
        <source>the feature %1 %2</source>
        <translation>特征 %1 %2</translation>
    </message>
    <message>
        <source>the feature class %1</source>
        <translation>特征类别 %1</translation>
    </message>
    <message>
        <source>the file</source>
        <translation>该文件</translation>
    </message>
    <message>
        <source>the ground truth reaches the outer %1% of the slices, where the model never predicts (%2 in all): %3</source>
        <translation>金标准延伸到了层面外围 %1% 的区域，而模型不在该区域预测（共 %2 个）：%3</translation>
    </message>
    <message>
        <source>the image type %1</source>
        <translation>图像类型 %1</translation>
    </message>
    <message>
        <source>the images of case %1 changed while it was predicted. Predict again.</source>
        <translation>病例 %1 的图像在预测期间已更改。请重新预测。</translation>
    </message>
    <message>
        <source>the last entries of the audit trail were removed.</source>
        <translation>审计记录末尾的条目已被删除。</translation>
    </message>
    <message>
        <source>the loss diverged at step %1. Lower the recipe&apos;s learning rates.</source>
        <translation>损失在第 %1 步发散。请降低方案的学习率。</translation>
    </message>
    <message>
        <source>the majority of several reads</source>
        <translation>多次阅片的多数结果</translation>
    </message>
    <message>
        <source>the mask is empty</source>
        <translation>掩膜为空</translation>
    </message>
    <message>
        <source>the masks of %1 stay in the packet, which is for %2. Export and import them as files.</source>
        <translation>%1 的掩膜仍留在阅片包中，因为该包是给 %2 的。请以文件形式导出后再导入。</translation>
    </message>
    <message>
        <source>the masks of case %1 lie on its %2. Use &apos;gynseg mask import&apos; for this one.</source>
        <translation>病例 %1 的掩膜位于其 %2 上。此掩膜请用 &apos;gynseg mask import&apos; 导入。</translation>
    </message>
    <message>
        <source>the model finds nothing there. Mark another place.</source>
        <translation>模型在该处未发现目标。请标出其他位置。</translation>
    </message>
    <message>
        <source>the model has no name. Give it one.</source>
        <translation>模型没有名称。请为其命名。</translation>
    </message>
    <message>
        <source>the model learned from boxes, and is scored here on whole frames.</source>
        <translation>该模型基于框训练，而此处按整帧评分。</translation>
    </message>
    <message>
        <source>the model&apos;s weights do not fit its network at &apos;%1&apos;. Train the model again.</source>
        <translation>模型的权重在“%1”处与其网络不匹配。请重新训练模型。</translation>
    </message>
    <message>
        <source>the prediction does not fit case %1. Predict it again.</source>
        <translation>预测与病例 %1 不匹配。请重新预测。</translation>
    </message>
    <message>
        <source>the prediction was replaced meanwhile. Try again.</source>
        <translation>预测在此期间已被替换。请重试。</translation>
    </message>
    <message>
        <source>the recipe has both &apos;steps&apos; and &apos;epochs&apos;. Set one of them to 0.</source>
        <translation>方案同时设置了 &apos;steps&apos; 和 &apos;epochs&apos;。请将其中一个设为 0。</translation>
    </message>
    <message>
        <source>the recipe has no loss. Give &apos;crossEntropyWeight&apos; or &apos;diceWeight&apos;.</source>
        <translation>方案没有损失函数。请设置 &apos;crossEntropyWeight&apos; 或 &apos;diceWeight&apos;。</translation>
    </message>
    <message>
        <source>the recipe trains for no time. Give &apos;steps&apos; or &apos;epochs&apos;.</source>
        <translation>方案的训练量为零。请设置 &apos;steps&apos; 或 &apos;epochs&apos;。</translation>
    </message>
    <message>
        <source>the recipe&apos;s &apos;%1&apos; has the wrong form. Write it like %2.</source>
        <translation>方案的“%1”格式有误。请参照 %2 书写。</translation>
    </message>
    <message>
        <source>the recipe&apos;s &apos;%1&apos; is out of range. Give a number from %2 to %3.</source>
        <translation>方案的“%1”超出范围。请提供 %2 至 %3 之间的数值。</translation>
    </message>
    <message>
        <source>the recipe&apos;s &apos;%1&apos; is out of range. Give whole numbers from %2 to %3.</source>
        <translation>方案的“%1”超出范围。请提供 %2 至 %3 之间的整数。</translation>
    </message>
    <message>
        <source>the recipe&apos;s &apos;pretrained&apos; is no name on Hugging Face. Write it like timm/resnet34.a1_in1k, or leave it empty.</source>
        <translation>方案的 &apos;pretrained&apos; 不是 Hugging Face 上的名称。请参照 timm/resnet34.a1_in1k 书写，或留空。</translation>
    </message>
    <message>
        <source>the recipe&apos;s &apos;sequences&apos; has the wrong form. Write it like [&quot;T2&quot;, &quot;ADC&quot;].</source>
        <translation>方案的 &apos;sequences&apos; 格式有误。请参照 [&quot;T2&quot;, &quot;ADC&quot;] 书写。</translation>
    </message>
    <message>
        <source>the recipe&apos;s &apos;widths&apos; and &apos;blocks&apos; do not match. Give both 1 to 8 numbers, one a level, or leave both empty.</source>
        <translation>方案的 &apos;widths&apos; 和 &apos;blocks&apos; 不匹配。请各提供 1 至 8 个数值（每级一个），或都留空。</translation>
    </message>
    <message>
        <source>the region has one grey level; use a smaller bin width, unless it is flat</source>
        <translation>该区域只有一个灰度级；除非区域本身均匀，否则请使用更小的分箱宽度</translation>
    </message>
    <message>
        <source>the region&apos;s intensities, from %1 to %2, would fall into %L3 grey levels. Use a bin width of about %4, or a bin count of 64.</source>
        <translation>该区域的强度范围为 %1 至 %2，将分为 %L3 个灰度级。请使用约 %4 的分箱宽度，或将分箱数设为 64。</translation>
    </message>
    <message>
        <source>the region&apos;s size or shape does not define them</source>
        <translation>在该区域的大小或形状下无定义</translation>
    </message>
    <message>
        <source>the row names no %1. Fill it in.</source>
        <translation>该行未指定%1。请填写。</translation>
    </message>
    <message>
        <source>the series hardly overlap, so they cannot be registered. Check that they are from one examination.</source>
        <translation>这些系列几乎不重叠，无法配准。请检查它们是否来自同一次检查。</translation>
    </message>
    <message>
        <source>the settings leave too few voxels of the mask</source>
        <translation>在此设置下掩膜剩余的体素过少</translation>
    </message>
    <message>
        <source>the split cannot be drawn again, because a model depends on it. Start another study for another split.</source>
        <translation>已有模型依赖此划分，无法重新划分。如需其他划分，请新建研究。</translation>
    </message>
    <message>
        <source>the split is frozen with other options. Repeat those to place new patients, or overwrite it before any training.</source>
        <translation>划分已按其他选项冻结。请沿用这些选项来分配新患者，或在任何训练开始前将其覆盖。</translation>
    </message>
    <message>
        <source>the split was changed by someone else meanwhile. Try again.</source>
        <translation>划分在此期间已被他人更改。请重试。</translation>
    </message>
    <message>
        <source>the state before is kept as &apos;%1&apos;.</source>
        <translation>先前的状态已保留为“%1”。</translation>
    </message>
    <message>
        <source>the study has a case %1 with other images. Give this one another name.</source>
        <translation>研究中已有病例 %1，且图像不同。请为此病例另取名称。</translation>
    </message>
    <message>
        <source>the study has a model &apos;%1&apos; already. Choose another name, or overwrite it.</source>
        <translation>研究中已有模型“%1”。请选择其他名称，或将其覆盖。</translation>
    </message>
    <message>
        <source>the study has a structure &apos;%1&apos; already. Choose another name.</source>
        <translation>研究中已有结构“%1”。请选择其他名称。</translation>
    </message>
    <message>
        <source>the study has an experiment &apos;%1&apos; already. Choose another name, or overwrite it.</source>
        <translation>研究中已有实验“%1”。请选择其他名称，或将其覆盖。</translation>
    </message>
    <message>
        <source>the study has another model &apos;%1&apos;. Delete that one first.</source>
        <translation>研究中已有另一个模型“%1”。请先将其删除。</translation>
    </message>
    <message>
        <source>the study has case %1 under patient %2. Correct the patient, or rename the case.</source>
        <translation>研究中的病例 %1 属于患者 %2。请更正患者，或重命名病例。</translation>
    </message>
    <message>
        <source>the study has faults (%1). Restore it from a backup.</source>
        <translation>研究存在错误（%1）。请从备份恢复。</translation>
    </message>
    <message>
        <source>the study has no %1 cases. Import some, split its patients, or select others.</source>
        <translation>研究中没有%1病例。请导入病例、划分患者，或选择其他病例。</translation>
    </message>
    <message>
        <source>the study has no case &apos;%1&apos;. &apos;gynseg cases&apos; lists them.</source>
        <translation>研究中没有病例“%1”。可用 &apos;gynseg cases&apos; 列出各病例。</translation>
    </message>
    <message>
        <source>the study has no experiment &apos;%1&apos;. &apos;gynseg experiment list&apos; lists them.</source>
        <translation>研究中没有实验“%1”。可用 &apos;gynseg experiment list&apos; 列出各实验。</translation>
    </message>
    <message>
        <source>the study has no frames from &apos;%1&apos;. &apos;gynseg blanking list&apos; lists the scanners.</source>
        <translation>研究中没有来自“%1”的帧。可用 &apos;gynseg blanking list&apos; 列出各扫描设备。</translation>
    </message>
    <message>
        <source>the study has no grouping &apos;%1&apos;. Give it groups to make one.</source>
        <translation>研究中没有分组方式“%1”。请指定各组以创建。</translation>
    </message>
    <message>
        <source>the study has no job %1. &apos;gynseg jobs list&apos; lists them.</source>
        <translation>研究中没有任务 %1。可用 &apos;gynseg jobs list&apos; 列出各任务。</translation>
    </message>
    <message>
        <source>the study has no masks by &apos;%1&apos;. Use one of %2.</source>
        <translation>研究中没有“%1”的掩膜。请使用以下之一：%2。</translation>
    </message>
    <message>
        <source>the study has no model &apos;%1&apos;. Train it, or see &apos;gynseg model list&apos;.</source>
        <translation>研究中没有模型“%1”。请训练该模型，或查看 &apos;gynseg model list&apos;。</translation>
    </message>
    <message>
        <source>the study has no model to report on. Train one first.</source>
        <translation>研究中没有可供生成报告的模型。请先训练一个。</translation>
    </message>
    <message>
        <source>the study has no patient &apos;%1&apos;. &apos;gynseg cases&apos; lists each case&apos;s patient.</source>
        <translation>研究中没有患者“%1”。可用 &apos;gynseg cases&apos; 列出各病例的患者。</translation>
    </message>
    <message>
        <source>the study has no patients to split. Import cases first.</source>
        <translation>研究中没有可划分的患者。请先导入病例。</translation>
    </message>
    <message>
        <source>the study has no structure &apos;%1&apos;. It has %2.</source>
        <translation>研究中没有结构“%1”。现有结构：%2。</translation>
    </message>
    <message>
        <source>the study has no such case. Merge the packet into the study that made it.</source>
        <translation>研究中没有此病例。请将阅片包合并到创建它的研究中。</translation>
    </message>
    <message>
        <source>the study has no view &apos;%1&apos;. &apos;gynseg cohort views&apos; lists them.</source>
        <translation>研究中没有视图“%1”。可用 &apos;gynseg cohort views&apos; 列出各视图。</translation>
    </message>
    <message>
        <source>the study&apos;s patient %1 has another record number. Give this patient another code.</source>
        <translation>研究中患者 %1 的病历号与此不同。请为此患者另设编码。</translation>
    </message>
    <message>
        <source>the temporary folder has no room for its files. Unpack it elsewhere first.</source>
        <translation>临时文件夹没有足够空间存放其文件。请先在别处解压。</translation>
    </message>
    <message>
        <source>the test and validation shares leave nobody to train on. Lower them.</source>
        <translation>按此测试和验证比例，将没有患者可用于训练。请降低比例。</translation>
    </message>
    <message>
        <source>the test cases changed meanwhile. Try again.</source>
        <translation>测试病例在此期间已有变更。请重试。</translation>
    </message>
    <message>
        <source>the training of &apos;%1&apos; failed: %2</source>
        <translation>“%1”训练失败：%2</translation>
    </message>
    <message>
        <source>the tumour keeps its name, since models learn it. Add another structure.</source>
        <translation>模型学习的是肿瘤，因此其名称不能更改。请添加其他结构。</translation>
    </message>
    <message>
        <source>the view has no name. Give it one.</source>
        <translation>视图没有名称。请为其命名。</translation>
    </message>
    <message>
        <source>the worker stopped without a result, perhaps for lack of memory. See &apos;%1&apos;.</source>
        <translation>工作进程已停止且没有结果，可能是内存不足。请查看“%1”。</translation>
    </message>
    <message>
        <source>there are no files to import. Give a folder of images, or a manifest.</source>
        <translation>没有可导入的文件。请提供图像文件夹或清单。</translation>
    </message>
    <message>
        <source>there are no weights at &apos;%1&apos;. Give timm&apos;s model.safetensors, or its folder.</source>
        <translation>“%1”处没有权重。请提供 timm 的 model.safetensors 或其所在文件夹。</translation>
    </message>
    <message>
        <source>there is no %1 &apos;%2&apos;. Use one of %3.</source>
        <translation>不存在%1“%2”。请使用以下之一：%3。</translation>
    </message>
    <message>
        <source>there is no OpenGL 3.2 here.</source>
        <translation>此处不支持 OpenGL 3.2。</translation>
    </message>
    <message>
        <source>there is no device &apos;%1&apos;. Use auto, cpu, cuda or cuda:N.</source>
        <translation>不存在设备“%1”。请使用 auto、cpu、cuda 或 cuda:N。</translation>
    </message>
    <message>
        <source>there is no feature &apos;%1&apos;. Give a name such as %2.</source>
        <translation>不存在特征“%1”。请提供类似 %2 的名称。</translation>
    </message>
    <message>
        <source>there is no format &apos;%1&apos;. Use one of %2.</source>
        <translation>不存在格式“%1”。请使用以下之一：%2。</translation>
    </message>
    <message>
        <source>there is no parameter file &apos;%1&apos;. Give the path of one, or a preset: %2.</source>
        <translation>不存在参数文件“%1”。请提供参数文件的路径，或以下预设之一：%2。</translation>
    </message>
    <message>
        <source>there is no recipe &apos;%1&apos;. Use %2 or the path of a recipe file.</source>
        <translation>不存在方案“%1”。请使用 %2 或方案文件的路径。</translation>
    </message>
    <message>
        <source>there is no rectangle to blank. Draw or give one.</source>
        <translation>没有要遮盖的矩形。请绘制或指定一个。</translation>
    </message>
    <message>
        <source>there is no such file or folder. Check the path.</source>
        <translation>没有此文件或文件夹。请检查路径。</translation>
    </message>
    <message>
        <source>there is no such file. Check the path.</source>
        <translation>没有此文件。请检查路径。</translation>
    </message>
    <message>
        <source>there is nothing to redo.</source>
        <translation>没有可重做的操作。</translation>
    </message>
    <message>
        <source>there is nothing to undo.</source>
        <translation>没有可撤销的操作。</translation>
    </message>
    <message>
        <source>these models have no test case in common. Compare models with the same sequences.</source>
        <translation>这些模型没有共同的测试病例。请比较使用相同序列的模型。</translation>
    </message>
    <message>
        <source>these prompts come from the ground truth, so the scores are not those of automatic segmentation.</source>
        <translation>这些提示来自金标准，因此评分不代表自动分割的性能。</translation>
    </message>
    <message>
        <source>these reads need at least two readers. Name more.</source>
        <translation>这些阅片至少需要两位阅片者。请指定更多阅片者。</translation>
    </message>
    <message>
        <source>this PACS does not search by modality. Give a record number or date too.</source>
        <translation>此 PACS 不支持按模态检索。请同时给出病历号或日期。</translation>
    </message>
    <message>
        <source>this job was made by a newer gynseg. Upgrade to run it.</source>
        <translation>此任务由更新版本的 gynseg 创建。请升级后再运行。</translation>
    </message>
    <message>
        <source>this machine has no device &apos;%1&apos;. Use auto or cpu; &apos;gynseg doctor&apos; tells why.</source>
        <translation>本机没有设备“%1”。请使用 auto 或 cpu；可用 &apos;gynseg doctor&apos; 查看原因。</translation>
    </message>
    <message>
        <source>this needs %1 GB on the study&apos;s disk, which has %2 GB free. Make room.</source>
        <translation>此操作需要研究所在磁盘有 %1 GB 空间，而目前仅有 %2 GB 可用。请腾出空间。</translation>
    </message>
    <message>
        <source>this study outlines %1 T2. Start another study for another plane.</source>
        <translation>本研究在%1 T2 上勾画。如需其他平面，请新建研究。</translation>
    </message>
    <message>
        <source>this worker finds no device &apos;%1&apos;. Use the device &apos;auto&apos; or &apos;cpu&apos;.</source>
        <translation>此工作进程未找到设备“%1”。请使用设备 &apos;auto&apos; 或 &apos;cpu&apos;。</translation>
    </message>
    <message>
        <source>this worker has no network &apos;%1&apos;. Upgrade it.</source>
        <translation>此工作进程不支持网络“%1”。请升级。</translation>
    </message>
    <message>
        <source>to confirm</source>
        <translation>待复核</translation>
    </message>
    <message>
        <source>to settle</source>
        <translation>待裁定</translation>
    </message>
    <message>
        <source>train</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>training needs ground truth for at least %1 training patients, and the study has %2. Approve more masks, or use fewer folds.</source>
        <translation>训练需要至少 %1 名训练患者有金标准，而研究中只有 %2 名。请确认更多掩膜，或减少折数。</translation>
    </message>
    <message>
        <source>tumour size</source>
        <translation>肿瘤大小</translation>
    </message>
    <message>
        <source>two corners, boxes from ground truth</source>
        <translation>两个角，金标准框</translation>
    </message>
    <message>
        <source>unassisted</source>
        <translation>无模型辅助</translation>
    </message>
    <message>
        <source>unread</source>
        <translation>未阅片</translation>
    </message>
    <message>
        <source>validation</source>
        <translation>验证</translation>
    </message>
    <message>
        <source>version %1 is a prediction, which must not pass for a reader&apos;s mask. Restore another.</source>
        <translation>版本 %1 是预测，不得充当阅片者的掩膜。请恢复其他版本。</translation>
    </message>
    <message>
        <source>weights of fold %1</source>
        <translation>第 %1 折的权重</translation>
    </message>
    <message>
        <source>whole frame</source>
        <translation>整帧</translation>
    </message>
    <message>
        <source>with a model</source>
        <translation>借助模型</translation>
    </message>
    <message>
        <source>withdrawn patients</source>
        <translation>已撤回的患者</translation>
    </message>
    <message>
        <source>without a query this would fetch the whole PACS. Give a record number, date or other key.</source>
        <translation>没有查询条件将获取整个 PACS 的内容。请提供病历号、日期或其他条件。</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>you have a blinded read of it. Settle its reads first.</source>
        <translation>您正在对其进行盲法阅片。请先裁定其阅片。</translation>
    </message>
    <message>
        <source>you have no permission to read it. Ask its owner for access.</source>
        <translation>您没有读取权限。请向其所有者申请。</translation>
    </message>
    <message>
        <source>you left it out.</source>
        <translation>您已将其略去。</translation>
    </message>
    <message>
        <source>you may not change &apos;%1&apos;. Ask its owner to do this.</source>
        <translation>您无权更改“%1”。请联系其所有者进行此操作。</translation>
    </message>
</context>
<context>
    <name>gynseg::TrainingForm</name>
    <message>
        <source> min</source>
        <translation> 分钟</translation>
    </message>
    <message>
        <source>%1 It was timed beside a running job, so expect less.</source>
        <translation>%1 测速时有其他任务在运行，实际用时应更短。</translation>
    </message>
    <message>
        <source>Batches</source>
        <translation>批大小</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>下载</translation>
    </message>
    <message>
        <source>Download the ImageNet weights %1 from %2? They are fetched once, and nothing about your study is sent. Without them, the encoder starts from scratch and needs more cases and time.</source>
        <translation>从 %2 下载 ImageNet 权重 %1？只需下载一次，且不会发送有关研究的任何信息。没有这些权重，编码器将从头训练，需要更多病例和时间。</translation>
    </message>
    <message>
        <source>Estimating the time…</source>
        <translation>正在估算时间…</translation>
    </message>
    <message>
        <source>Folds</source>
        <translation>折数</translation>
    </message>
    <message>
        <source>For all folds of a model together; the schedule fits itself to it. Set it to 0 to give a length instead.</source>
        <translation>一个模型所有折的总时间；训练计划会据此自动调整。设为 0 则可改为指定训练量。</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Networks</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>New model</source>
        <translation>新模型</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>注意：%1</translation>
    </message>
    <message>
        <source>Of the first weights and the order of slices</source>
        <translation>决定初始权重和层面顺序</translation>
    </message>
    <message>
        <source>On the Slurm cluster</source>
        <translation>在 Slurm 集群上</translation>
    </message>
    <message>
        <source>One model for all the inputs, and one for each of them</source>
        <translation>用全部输入训练一个模型，再为每个输入各训练一个</translation>
    </message>
    <message>
        <source>One model for each of the paper&apos;s networks</source>
        <translation>为论文中的每种网络各训练一个模型</translation>
    </message>
    <message>
        <source>One model for each of these batch sizes</source>
        <translation>为每种批大小各训练一个模型</translation>
    </message>
    <message>
        <source>One network a fold; they predict together</source>
        <translation>每折一个网络；各网络共同预测</translation>
    </message>
    <message>
        <source>One task a fold; the cluster has to see the study&apos;s folder</source>
        <translation>每折一个任务；集群须能访问研究文件夹</translation>
    </message>
    <message>
        <source>Options of sbatch</source>
        <translation>sbatch 选项</translation>
    </message>
    <message>
        <source>Repeat each model with this many seeds</source>
        <translation>每个模型用此数量的随机种子重复训练</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Replace the experiment %1, and those of its models that are trained again?</source>
        <translation>替换实验 %1 及其中重新训练的模型？</translation>
    </message>
    <message>
        <source>Replace the model %1 and its predictions?</source>
        <translation>替换模型 %1 及其预测？</translation>
    </message>
    <message>
        <source>Resources</source>
        <translation>资源</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>随机种子数</translation>
    </message>
    <message>
        <source>Start from scratch</source>
        <translation>从头训练</translation>
    </message>
    <message>
        <source>Start the experiment</source>
        <translation>开始实验</translation>
    </message>
    <message>
        <source>Start training</source>
        <translation>开始训练</translation>
    </message>
    <message>
        <source>The name of the model or experiment</source>
        <translation>模型或实验的名称</translation>
    </message>
    <message>
        <source>The paper&apos;s four</source>
        <translation>论文中的四种</translation>
    </message>
    <message>
        <source>The sequences that the network sees</source>
        <translation>输入网络的序列</translation>
    </message>
    <message>
        <source>This and the conventional</source>
        <translation>此网络和传统网络</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Together and each alone</source>
        <translation>合并及各自单独</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Trains in the background, and goes on if you close the window</source>
        <translation>在后台训练，关闭窗口后仍会继续</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>as long as it takes</source>
        <translation>不限时间</translation>
    </message>
    <message>
        <source>as split</source>
        <translation>按划分</translation>
    </message>
    <message>
        <source>one</source>
        <translation>一个</translation>
    </message>
    <message>
        <source>such as 11, 22, 44, 88, 176</source>
        <translation>例如 11, 22, 44, 88, 176</translation>
    </message>
</context>
<context>
    <name>gynseg::TrainingPage</name>
    <message>
        <source>%1   ·   experiment</source>
        <translation>%1   ·   实验</translation>
    </message>
    <message>
        <source>Approve some masks, then start training. Its loss curves appear here.</source>
        <translation>请先确认一些掩膜，再开始训练。损失曲线将显示在此处。</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>训练记录</translation>
    </message>
    <message>
        <source>Training runs</source>
        <translation>训练记录</translation>
    </message>
</context>
<context>
    <name>gynseg::VersionList</name>
    <message>
        <source>%1%2
%3, %4 voxels</source>
        <translation>%1%2
%3，%4 个体素</translation>
    </message>
    <message>
        <source>Approving keeps a version here.</source>
        <translation>确认时会在此保留一个版本。</translation>
    </message>
    <message>
        <source>From the older (orange) to the newer (blue): %1</source>
        <translation>从较旧版本（橙色）到较新版本（蓝色）：%1</translation>
    </message>
    <message>
        <source>From this version (dashed) to your mask: %1</source>
        <translation>从此版本（虚线）到您的掩膜：%1</translation>
    </message>
    <message>
        <source>Imported by %1</source>
        <translation>由 %1 导入</translation>
    </message>
    <message>
        <source>Make this version your mask; that can be undone</source>
        <translation>将此版本作为您的掩膜；可撤销</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Select one or two to compare.</source>
        <translation>选择一或两个版本进行比较。</translation>
    </message>
    <message>
        <source>Select one to see it against your mask, or two against each other</source>
        <translation>选择一个可与您的掩膜对比，选择两个可相互对比</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>版本</translation>
    </message>
</context>
<context>
    <name>gynseg::ViewMenu</name>
    <message>
        <source>Add a series</source>
        <translation>添加系列</translation>
    </message>
    <message>
        <source>Every sequence&apos;s window and level</source>
        <translation>所有序列的窗宽和窗位</translation>
    </message>
    <message>
        <source>Fainter masks</source>
        <translation>减淡掩膜</translation>
    </message>
    <message>
        <source>Fill masks</source>
        <translation>填充显示掩膜</translation>
    </message>
    <message>
        <source>Fit to the view</source>
        <translation>适应视图</translation>
    </message>
    <message>
        <source>Fusion opacity</source>
        <translation>融合不透明度</translation>
    </message>
    <message>
        <source>Layout, further series, and how masks look</source>
        <translation>布局、其他系列和掩膜外观</translation>
    </message>
    <message>
        <source>Mask opacity</source>
        <translation>掩膜不透明度</translation>
    </message>
    <message>
        <source>Maximise or restore a view</source>
        <translation>最大化或还原视图</translation>
    </message>
    <message>
        <source>One sequence</source>
        <translation>单序列</translation>
    </message>
    <message>
        <source>Outline masks</source>
        <translation>轮廓显示掩膜</translation>
    </message>
    <message>
        <source>Reference lines</source>
        <translation>参考线</translation>
    </message>
    <message>
        <source>Reset windows</source>
        <translation>重置窗宽窗位</translation>
    </message>
    <message>
        <source>Right-drag or Ctrl+wheel zooms; middle-drag or Shift+drag pans</source>
        <translation>右键拖动或 Ctrl+滚轮缩放；中键拖动或 Shift+拖动平移</translation>
    </message>
    <message>
        <source>Sequences side by side</source>
        <translation>序列并排</translation>
    </message>
    <message>
        <source>Show masks</source>
        <translation>显示掩膜</translation>
    </message>
    <message>
        <source>Stronger masks</source>
        <translation>加深掩膜</translation>
    </message>
    <message>
        <source>The one under the pointer; a double click does it too</source>
        <translation>作用于指针下的视图；双击亦可</translation>
    </message>
    <message>
        <source>Three planes and 3-D</source>
        <translation>三平面和 3D</translation>
    </message>
    <message>
        <source>Two sequences fused</source>
        <translation>双序列融合</translation>
    </message>
    <message>
        <source>View</source>
        <translation>视图</translation>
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
        <translation>应用</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Close the outline, or take the preview</source>
        <translation>闭合轮廓，或采用预览</translation>
    </message>
    <message>
        <source>Crosshair</source>
        <translation>十字线</translation>
    </message>
    <message>
        <source>Drag to measure; Esc removes the rulers</source>
        <translation>拖动以测量；按 Esc 移除标尺</translation>
    </message>
    <message>
        <source>Drag to set window and level; Ctrl+drag fits them to a region</source>
        <translation>拖动以设置窗宽和窗位；Ctrl+拖动使其适应某一区域</translation>
    </message>
    <message>
        <source>Drop the outline or the preview; else the rulers and the crosshair</source>
        <translation>放弃轮廓或预览；若没有，则移除标尺和十字线</translation>
    </message>
    <message>
        <source>Next b-value or phase</source>
        <translation>下一 b 值或期相</translation>
    </message>
    <message>
        <source>Next sequence</source>
        <translation>下一序列</translation>
    </message>
    <message>
        <source>Next slice</source>
        <translation>下一层面</translation>
    </message>
    <message>
        <source>Previous b-value or phase</source>
        <translation>上一 b 值或期相</translation>
    </message>
    <message>
        <source>Previous sequence</source>
        <translation>上一序列</translation>
    </message>
    <message>
        <source>Previous slice</source>
        <translation>上一层面</translation>
    </message>
    <message>
        <source>Ruler</source>
        <translation>标尺</translation>
    </message>
    <message>
        <source>Takes every view to one point; Shift+move does it with any tool</source>
        <translation>将所有视图定位到同一点；使用任何工具时均可用 Shift+移动实现</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>窗宽窗位</translation>
    </message>
</context>
<context>
    <name>gynseg::WelcomePage</name>
    <message>
        <source>For research only. Not a medical device.</source>
        <translation>仅供研究使用，非医疗器械。</translation>
    </message>
    <message>
        <source>Open this study</source>
        <translation>打开此研究</translation>
    </message>
    <message>
        <source>Or drop a study here, or the images to start one with.</source>
        <translation>也可将研究拖放到此处，或拖入图像以新建研究。</translation>
    </message>
    <message>
        <source>Recent studies</source>
        <translation>最近的研究</translation>
    </message>
    <message>
        <source>Tumour segmentation studies, from scanner files to scores</source>
        <translation>肿瘤分割研究：从扫描文件到评分</translation>
    </message>
</context>
<context>
    <name>gynseg::Workspace</name>
    <message>
        <source>%1 page</source>
        <translation>%1页</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>一致性</translation>
    </message>
    <message>
        <source>Audit a model, and write the report</source>
        <translation>审核模型并撰写报告</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>病例</translation>
    </message>
    <message>
        <source>Cohort</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>Filter, check and assign the cases, and follow the readers</source>
        <translation>筛选、核查和分配病例，并跟踪阅片者进度</translation>
    </message>
    <message>
        <source>Import, view, draw and approve</source>
        <translation>导入、查看、勾画和确认</translation>
    </message>
    <message>
        <source>Radiomics features of two sources of masks</source>
        <translation>两种来源掩膜的影像组学特征</translation>
    </message>
    <message>
        <source>Reading as %1</source>
        <translation>当前阅片者：%1</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>审核</translation>
    </message>
    <message>
        <source>Synthetic demo data: no real patients</source>
        <translation>合成演示数据：无真实患者</translation>
    </message>
    <message>
        <source>This case is excluded. Include it to open it.</source>
        <translation>此病例已被排除。纳入后方可打开。</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Train (running)</source>
        <translation>训练（运行中）</translation>
    </message>
    <message>
        <source>Train a model and follow its progress</source>
        <translation>训练模型并跟踪其进度</translation>
    </message>
</context>
</TS>
