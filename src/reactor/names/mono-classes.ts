/** What Reactor 3.9 builds for each call on a Mono. `reactor-names.ts` explains the columns. */
export const MONO_CLASSES = `
.create ^MonoCreate MonoCreate.DefaultMonoSink
.defer ^MonoDefer -
.deferContextual ^MonoDeferContextual -
.delay ^MonoDelay MonoDelay.MonoDelayRunnable
.empty ^MonoEmpty [Fuseable] Operators.EmptySubscription
.error ^MonoError [Fuseable] Operators.EmptySubscription
.firstWithSignal ^MonoFirstWithSignal FluxFirstWithSignal.RaceCoordinator
.firstWithValue ^MonoFirstWithValue FluxFirstWithValue.RaceValuesCoordinator
.fromCallable ^MonoCallable* [Fuseable] MonoCallable.MonoCallableSubscription
.fromFuture MonoCompletionStage MonoCompletionStage.MonoCompletionStageSubscription
.fromRunnable ^MonoRunnable MonoRunnable.MonoRunnableEagerSubscription
.fromSupplier ^MonoSupplier* [Fuseable] MonoSupplier.MonoSupplierSubscription
.just ^MonoJust* [Synchronous Fuseable] Operators.ScalarSubscription
.never ^MonoNever [Fuseable] Operators.EmptySubscription
.using ^MonoUsing* [Fuseable] MonoUsing.MonoUsingSubscriber
.usingWhen ^MonoUsingWhen MonoUsingWhen.ResourceSubscriber
.when ^MonoWhen [Fuseable] MonoWhen.WhenCoordinator
.whenDelayError ^MonoWhen [Fuseable] MonoWhen.WhenCoordinator
.zip ^MonoZip [Fuseable] MonoZip.ZipCoordinator
.zipDelayError ^MonoZip [Fuseable] MonoZip.ZipCoordinator
and ^MonoWhen [Fuseable] MonoWhen.WhenCoordinator
cache MonoCacheTime [Fuseable] MonoCacheTime.CacheMonoSubscriber
cacheInvalidateIf MonoCacheInvalidateIf [Fuseable] MonoCacheInvalidateIf.CacheMonoSubscriber
cancelOn MonoCancelOn FluxCancelOn.CancelSubscriber
cast MonoMap FluxMap.MapSubscriber | MonoMapFuseable* [Fuseable] FluxMapFuseable.MapFuseableSubscriber
checkpoint MonoOnAssembly* [Fuseable] FluxOnAssembly.OnAssemblySubscriber
concatWith ^FluxConcatArray FluxConcatArray.ConcatArraySubscriber
contextWrite MonoContextWrite* [Fuseable] FluxContextWrite.ContextWriteSubscriber
defaultIfEmpty MonoDefaultIfEmpty [Fuseable] FluxDefaultIfEmpty.DefaultIfEmptySubscriber
delayElement MonoDelayElement [Fuseable] MonoDelayElement.DelayElementSubscriber
delaySubscription MonoDelaySubscription FluxDelaySubscription.DelaySubscriptionOtherSubscriber
delayUntil MonoDelayUntil MonoDelayUntil.DelayUntilCoordinator
doAfterTerminate MonoPeekTerminal* [Fuseable] MonoPeekTerminal.MonoTerminalPeekSubscriber
doFinally MonoDoFinally FluxDoFinally.DoFinallySubscriber
doFirst MonoDoFirst - | MonoDoFirstFuseable* -
doOnCancel MonoPeek FluxPeek.PeekSubscriber | MonoPeekFuseable* [Fuseable] FluxPeekFuseable.PeekFuseableSubscriber
doOnEach MonoDoOnEach FluxDoOnEach.DoOnEachSubscriber | MonoDoOnEachFuseable* [Fuseable] FluxDoOnEach.DoOnEachFuseableSubscriber
doOnError MonoPeekTerminal* [Fuseable] MonoPeekTerminal.MonoTerminalPeekSubscriber
doOnNext MonoPeek FluxPeek.PeekSubscriber | MonoPeekFuseable* [Fuseable] FluxPeekFuseable.PeekFuseableSubscriber
doOnRequest MonoPeek FluxPeek.PeekSubscriber | MonoPeekFuseable* [Fuseable] FluxPeekFuseable.PeekFuseableSubscriber
doOnSubscribe MonoPeek FluxPeek.PeekSubscriber | MonoPeekFuseable* [Fuseable] FluxPeekFuseable.PeekFuseableSubscriber
doOnSuccess MonoPeekTerminal* [Fuseable] MonoPeekTerminal.MonoTerminalPeekSubscriber
doOnTerminate MonoPeekTerminal* [Fuseable] MonoPeekTerminal.MonoTerminalPeekSubscriber
elapsed MonoElapsed* [Fuseable] FluxElapsed.ElapsedSubscriber
expand MonoExpand FluxExpand.ExpandBreathSubscriber
expandDeep MonoExpand FluxExpand.ExpandDepthSubscription
filter MonoFilter FluxFilter.FilterSubscriber | MonoFilterFuseable* [Fuseable] FluxFilterFuseable.FilterFuseableSubscriber
filterWhen MonoFilterWhen [Fuseable] MonoFilterWhen.MonoFilterWhenMain
flatMap MonoFlatMap* [Fuseable] MonoFlatMap.FlatMapMain
flatMapIterable MonoFlattenIterable* [Fuseable] FluxFlattenIterable.FlattenIterableSubscriber
flatMapMany MonoFlatMapMany MonoFlatMapMany.FlatMapManyMain
flux FluxSourceMono - | FluxSourceMonoFuseable* -
handle MonoHandle FluxHandle.HandleSubscriber | MonoHandleFuseable* [Fuseable] FluxHandleFuseable.HandleFuseableSubscriber
hasElement MonoHasElement* [Fuseable] MonoHasElement.HasElementSubscriber
hide MonoHide FluxHide.HideSubscriber
ignoreElement MonoIgnoreElement MonoIgnoreElements.IgnoreElementsSubscriber
log MonoLog FluxPeek.PeekSubscriber | MonoLogFuseable* [Fuseable] FluxPeekFuseable.PeekFuseableSubscriber
map MonoMap FluxMap.MapSubscriber | MonoMapFuseable* [Fuseable] FluxMapFuseable.MapFuseableSubscriber
mapNotNull MonoHandle FluxHandle.HandleSubscriber | MonoHandleFuseable* [Fuseable] FluxHandleFuseable.HandleFuseableSubscriber
materialize MonoMaterialize MonoMaterialize.MaterializeSubscriber
mergeWith ^FluxMerge FluxFlatMap.FlatMapMain
name MonoName - | MonoNameFuseable* -
ofType MonoMap FluxMap.MapSubscriber | MonoMapFuseable* [Fuseable] FluxMapFuseable.MapFuseableSubscriber
onErrorComplete MonoOnErrorReturn FluxOnErrorReturn.ReturnSubscriber
onErrorContinue MonoContextWrite* [Fuseable] FluxContextWrite.ContextWriteSubscriber
onErrorMap MonoOnErrorResume FluxOnErrorResume.ResumeSubscriber
onErrorResume MonoOnErrorResume FluxOnErrorResume.ResumeSubscriber
onErrorReturn MonoOnErrorReturn FluxOnErrorReturn.ReturnSubscriber
onErrorStop MonoContextWrite* [Fuseable] FluxContextWrite.ContextWriteSubscriber
or ^MonoFirstWithSignal FluxFirstWithSignal.RaceCoordinator
publishOn MonoPublishOn MonoPublishOn.PublishOnSubscriber
repeat MonoRepeat FluxRepeat.RepeatSubscriber
repeatWhen MonoRepeatWhen SerializedSubscriber
repeatWhenEmpty ^MonoDefer MonoNext.NextSubscriber
retry MonoRetry FluxRetry.RetrySubscriber
retryWhen MonoRetryWhen SerializedSubscriber
share NextProcessor [Fuseable] NextProcessor.NextInner
single MonoSingleMono MonoSingle.SingleSubscriber
singleOptional MonoSingleOptional MonoSingleOptional.SingleOptionalSubscriber
subscribeOn MonoSubscribeOn MonoSubscribeOn.SubscribeOnSubscriber
switchIfEmpty MonoSwitchIfEmpty FluxSwitchIfEmpty.SwitchIfEmptySubscriber
take MonoTakeUntilOther SerializedSubscriber
takeUntilOther MonoTakeUntilOther SerializedSubscriber
then MonoIgnorePublisher MonoIgnoreElements.IgnoreElementsSubscriber
thenEmpty MonoIgnoreThen MonoIgnoreThen.ThenIgnoreMain
thenMany ^FluxConcatArray FluxConcatArray.ConcatArraySubscriber
thenReturn MonoIgnoreThen MonoIgnoreThen.ThenIgnoreMain
timeout MonoTimeout SerializedSubscriber
timestamp MonoMap FluxMap.MapSubscriber | MonoMapFuseable* [Fuseable] FluxMapFuseable.MapFuseableSubscriber
transformDeferred ^MonoDefer -
transformDeferredContextual ^MonoDeferContextual -
zipWhen MonoFlatMap* [Fuseable] MonoFlatMap.FlatMapMain
zipWith ^MonoZip [Fuseable] MonoZip.ZipCoordinator
`;
