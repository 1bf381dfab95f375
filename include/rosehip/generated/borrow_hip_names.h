/* Generated from crates/runtime/api-table/table. Do not edit. */
#pragma push_macro("hipArray")
#undef hipArray
#define hipArray cudaArray
#pragma push_macro("ihipCtx_t")
#undef ihipCtx_t
#define ihipCtx_t CUctx_st
#pragma push_macro("ihipStream_t")
#undef ihipStream_t
#define ihipStream_t CUstream_st
#pragma push_macro("ihipModule_t")
#undef ihipModule_t
#define ihipModule_t CUmod_st
#pragma push_macro("ihipModuleSymbol_t")
#undef ihipModuleSymbol_t
#define ihipModuleSymbol_t CUfunc_st
#pragma push_macro("ihipLinkState_t")
#undef ihipLinkState_t
#define ihipLinkState_t CUlinkState_st
#pragma push_macro("ihipLibrary_t")
#undef ihipLibrary_t
#define ihipLibrary_t CUlib_st
#pragma push_macro("ihipKernel_t")
#undef ihipKernel_t
#define ihipKernel_t CUkern_st
#pragma push_macro("ihipMemPoolHandle_t")
#undef ihipMemPoolHandle_t
#define ihipMemPoolHandle_t CUmemPoolHandle_st
#pragma push_macro("ihipEvent_t")
#undef ihipEvent_t
#define ihipEvent_t CUevent_st
#pragma push_macro("ihipGraph")
#undef ihipGraph
#define ihipGraph CUgraph_st
#pragma push_macro("hipGraphNode")
#undef hipGraphNode
#define hipGraphNode CUgraphNode_st
#pragma push_macro("hipGraphExec")
#undef hipGraphExec
#define hipGraphExec CUgraphExec_st
#pragma push_macro("hipUserObject")
#undef hipUserObject
#define hipUserObject CUuserObject_st
#pragma push_macro("hipArray_t")
#undef hipArray_t
#define hipArray_t cudaArray_t
#pragma push_macro("hipArray_const_t")
#undef hipArray_const_t
#define hipArray_const_t cudaArray_const_t
#pragma push_macro("hipTextureObject_t")
#undef hipTextureObject_t
#define hipTextureObject_t cudaTextureObject_t
#pragma push_macro("hipSurfaceObject_t")
#undef hipSurfaceObject_t
#define hipSurfaceObject_t cudaSurfaceObject_t
#pragma push_macro("hipStream_t")
#undef hipStream_t
#define hipStream_t cudaStream_t
#pragma push_macro("hipFunction_t")
#undef hipFunction_t
#define hipFunction_t cudaFunction_t
#pragma push_macro("hipLibrary_t")
#undef hipLibrary_t
#define hipLibrary_t cudaLibrary_t
#pragma push_macro("hipKernel_t")
#undef hipKernel_t
#define hipKernel_t cudaKernel_t
#pragma push_macro("hipMemPool_t")
#undef hipMemPool_t
#define hipMemPool_t cudaMemPool_t
#pragma push_macro("hipEvent_t")
#undef hipEvent_t
#define hipEvent_t cudaEvent_t
#pragma push_macro("hipGraphicsResource")
#undef hipGraphicsResource
#define hipGraphicsResource cudaGraphicsResource
#pragma push_macro("hipGraphicsResource_t")
#undef hipGraphicsResource_t
#define hipGraphicsResource_t cudaGraphicsResource_t
#pragma push_macro("hipGraph_t")
#undef hipGraph_t
#define hipGraph_t cudaGraph_t
#pragma push_macro("hipGraphNode_t")
#undef hipGraphNode_t
#define hipGraphNode_t cudaGraphNode_t
#pragma push_macro("hipGraphExec_t")
#undef hipGraphExec_t
#define hipGraphExec_t cudaGraphExec_t
#pragma push_macro("hipUserObject_t")
#undef hipUserObject_t
#define hipUserObject_t cudaUserObject_t
#pragma push_macro("hipHostFn_t")
#undef hipHostFn_t
#define hipHostFn_t cudaHostFn_t
#pragma push_macro("hipError_t")
#undef hipError_t
#define hipError_t cudaError_t
#pragma push_macro("hipSuccess")
#undef hipSuccess
#define hipSuccess cudaSuccess
#pragma push_macro("hipErrorInvalidValue")
#undef hipErrorInvalidValue
#define hipErrorInvalidValue cudaErrorInvalidValue
#pragma push_macro("hipErrorOutOfMemory")
#undef hipErrorOutOfMemory
#define hipErrorOutOfMemory cudaErrorMemoryAllocation
#pragma push_macro("hipErrorMemoryAllocation")
#undef hipErrorMemoryAllocation
#define hipErrorMemoryAllocation ((cudaError_t)(2))
#pragma push_macro("hipErrorNotInitialized")
#undef hipErrorNotInitialized
#define hipErrorNotInitialized cudaErrorInitializationError
#pragma push_macro("hipErrorInitializationError")
#undef hipErrorInitializationError
#define hipErrorInitializationError ((cudaError_t)(3))
#pragma push_macro("hipErrorDeinitialized")
#undef hipErrorDeinitialized
#define hipErrorDeinitialized cudaErrorCudartUnloading
#pragma push_macro("hipErrorProfilerDisabled")
#undef hipErrorProfilerDisabled
#define hipErrorProfilerDisabled cudaErrorProfilerDisabled
#pragma push_macro("hipErrorProfilerNotInitialized")
#undef hipErrorProfilerNotInitialized
#define hipErrorProfilerNotInitialized cudaErrorProfilerNotInitialized
#pragma push_macro("hipErrorProfilerAlreadyStarted")
#undef hipErrorProfilerAlreadyStarted
#define hipErrorProfilerAlreadyStarted cudaErrorProfilerAlreadyStarted
#pragma push_macro("hipErrorProfilerAlreadyStopped")
#undef hipErrorProfilerAlreadyStopped
#define hipErrorProfilerAlreadyStopped cudaErrorProfilerAlreadyStopped
#pragma push_macro("hipErrorInvalidConfiguration")
#undef hipErrorInvalidConfiguration
#define hipErrorInvalidConfiguration cudaErrorInvalidConfiguration
#pragma push_macro("hipErrorInvalidPitchValue")
#undef hipErrorInvalidPitchValue
#define hipErrorInvalidPitchValue cudaErrorInvalidPitchValue
#pragma push_macro("hipErrorInvalidSymbol")
#undef hipErrorInvalidSymbol
#define hipErrorInvalidSymbol cudaErrorInvalidSymbol
#pragma push_macro("hipErrorInvalidDevicePointer")
#undef hipErrorInvalidDevicePointer
#define hipErrorInvalidDevicePointer cudaErrorInvalidDevicePointer
#pragma push_macro("hipErrorInvalidMemcpyDirection")
#undef hipErrorInvalidMemcpyDirection
#define hipErrorInvalidMemcpyDirection cudaErrorInvalidMemcpyDirection
#pragma push_macro("hipErrorInsufficientDriver")
#undef hipErrorInsufficientDriver
#define hipErrorInsufficientDriver cudaErrorInsufficientDriver
#pragma push_macro("hipErrorMissingConfiguration")
#undef hipErrorMissingConfiguration
#define hipErrorMissingConfiguration cudaErrorMissingConfiguration
#pragma push_macro("hipErrorPriorLaunchFailure")
#undef hipErrorPriorLaunchFailure
#define hipErrorPriorLaunchFailure cudaErrorPriorLaunchFailure
#pragma push_macro("hipErrorInvalidDeviceFunction")
#undef hipErrorInvalidDeviceFunction
#define hipErrorInvalidDeviceFunction cudaErrorInvalidDeviceFunction
#pragma push_macro("hipErrorNoDevice")
#undef hipErrorNoDevice
#define hipErrorNoDevice cudaErrorNoDevice
#pragma push_macro("hipErrorInvalidDevice")
#undef hipErrorInvalidDevice
#define hipErrorInvalidDevice cudaErrorInvalidDevice
#pragma push_macro("hipErrorInvalidImage")
#undef hipErrorInvalidImage
#define hipErrorInvalidImage cudaErrorInvalidKernelImage
#pragma push_macro("hipErrorInvalidContext")
#undef hipErrorInvalidContext
#define hipErrorInvalidContext cudaErrorDeviceUninitialized
#pragma push_macro("hipErrorContextAlreadyCurrent")
#undef hipErrorContextAlreadyCurrent
#define hipErrorContextAlreadyCurrent ((cudaError_t)(202))
#pragma push_macro("hipErrorMapFailed")
#undef hipErrorMapFailed
#define hipErrorMapFailed cudaErrorMapBufferObjectFailed
#pragma push_macro("hipErrorMapBufferObjectFailed")
#undef hipErrorMapBufferObjectFailed
#define hipErrorMapBufferObjectFailed ((cudaError_t)(205))
#pragma push_macro("hipErrorUnmapFailed")
#undef hipErrorUnmapFailed
#define hipErrorUnmapFailed cudaErrorUnmapBufferObjectFailed
#pragma push_macro("hipErrorArrayIsMapped")
#undef hipErrorArrayIsMapped
#define hipErrorArrayIsMapped cudaErrorArrayIsMapped
#pragma push_macro("hipErrorAlreadyMapped")
#undef hipErrorAlreadyMapped
#define hipErrorAlreadyMapped cudaErrorAlreadyMapped
#pragma push_macro("hipErrorNoBinaryForGpu")
#undef hipErrorNoBinaryForGpu
#define hipErrorNoBinaryForGpu cudaErrorNoKernelImageForDevice
#pragma push_macro("hipErrorAlreadyAcquired")
#undef hipErrorAlreadyAcquired
#define hipErrorAlreadyAcquired cudaErrorAlreadyAcquired
#pragma push_macro("hipErrorNotMapped")
#undef hipErrorNotMapped
#define hipErrorNotMapped cudaErrorNotMapped
#pragma push_macro("hipErrorNotMappedAsArray")
#undef hipErrorNotMappedAsArray
#define hipErrorNotMappedAsArray cudaErrorNotMappedAsArray
#pragma push_macro("hipErrorNotMappedAsPointer")
#undef hipErrorNotMappedAsPointer
#define hipErrorNotMappedAsPointer cudaErrorNotMappedAsPointer
#pragma push_macro("hipErrorECCNotCorrectable")
#undef hipErrorECCNotCorrectable
#define hipErrorECCNotCorrectable cudaErrorECCUncorrectable
#pragma push_macro("hipErrorUnsupportedLimit")
#undef hipErrorUnsupportedLimit
#define hipErrorUnsupportedLimit cudaErrorUnsupportedLimit
#pragma push_macro("hipErrorContextAlreadyInUse")
#undef hipErrorContextAlreadyInUse
#define hipErrorContextAlreadyInUse cudaErrorDeviceAlreadyInUse
#pragma push_macro("hipErrorPeerAccessUnsupported")
#undef hipErrorPeerAccessUnsupported
#define hipErrorPeerAccessUnsupported cudaErrorPeerAccessUnsupported
#pragma push_macro("hipErrorInvalidKernelFile")
#undef hipErrorInvalidKernelFile
#define hipErrorInvalidKernelFile cudaErrorInvalidPtx
#pragma push_macro("hipErrorInvalidGraphicsContext")
#undef hipErrorInvalidGraphicsContext
#define hipErrorInvalidGraphicsContext cudaErrorInvalidGraphicsContext
#pragma push_macro("hipErrorInvalidSource")
#undef hipErrorInvalidSource
#define hipErrorInvalidSource cudaErrorInvalidSource
#pragma push_macro("hipErrorFileNotFound")
#undef hipErrorFileNotFound
#define hipErrorFileNotFound cudaErrorFileNotFound
#pragma push_macro("hipErrorSharedObjectSymbolNotFound")
#undef hipErrorSharedObjectSymbolNotFound
#define hipErrorSharedObjectSymbolNotFound cudaErrorSharedObjectSymbolNotFound
#pragma push_macro("hipErrorSharedObjectInitFailed")
#undef hipErrorSharedObjectInitFailed
#define hipErrorSharedObjectInitFailed cudaErrorSharedObjectInitFailed
#pragma push_macro("hipErrorOperatingSystem")
#undef hipErrorOperatingSystem
#define hipErrorOperatingSystem cudaErrorOperatingSystem
#pragma push_macro("hipErrorInvalidHandle")
#undef hipErrorInvalidHandle
#define hipErrorInvalidHandle cudaErrorInvalidResourceHandle
#pragma push_macro("hipErrorInvalidResourceHandle")
#undef hipErrorInvalidResourceHandle
#define hipErrorInvalidResourceHandle ((cudaError_t)(400))
#pragma push_macro("hipErrorIllegalState")
#undef hipErrorIllegalState
#define hipErrorIllegalState cudaErrorIllegalState
#pragma push_macro("hipErrorNotFound")
#undef hipErrorNotFound
#define hipErrorNotFound cudaErrorSymbolNotFound
#pragma push_macro("hipErrorNotReady")
#undef hipErrorNotReady
#define hipErrorNotReady cudaErrorNotReady
#pragma push_macro("hipErrorIllegalAddress")
#undef hipErrorIllegalAddress
#define hipErrorIllegalAddress cudaErrorIllegalAddress
#pragma push_macro("hipErrorLaunchOutOfResources")
#undef hipErrorLaunchOutOfResources
#define hipErrorLaunchOutOfResources cudaErrorLaunchOutOfResources
#pragma push_macro("hipErrorLaunchTimeOut")
#undef hipErrorLaunchTimeOut
#define hipErrorLaunchTimeOut cudaErrorLaunchTimeout
#pragma push_macro("hipErrorPeerAccessAlreadyEnabled")
#undef hipErrorPeerAccessAlreadyEnabled
#define hipErrorPeerAccessAlreadyEnabled cudaErrorPeerAccessAlreadyEnabled
#pragma push_macro("hipErrorPeerAccessNotEnabled")
#undef hipErrorPeerAccessNotEnabled
#define hipErrorPeerAccessNotEnabled cudaErrorPeerAccessNotEnabled
#pragma push_macro("hipErrorSetOnActiveProcess")
#undef hipErrorSetOnActiveProcess
#define hipErrorSetOnActiveProcess cudaErrorSetOnActiveProcess
#pragma push_macro("hipErrorContextIsDestroyed")
#undef hipErrorContextIsDestroyed
#define hipErrorContextIsDestroyed cudaErrorContextIsDestroyed
#pragma push_macro("hipErrorAssert")
#undef hipErrorAssert
#define hipErrorAssert cudaErrorAssert
#pragma push_macro("hipErrorHostMemoryAlreadyRegistered")
#undef hipErrorHostMemoryAlreadyRegistered
#define hipErrorHostMemoryAlreadyRegistered cudaErrorHostMemoryAlreadyRegistered
#pragma push_macro("hipErrorHostMemoryNotRegistered")
#undef hipErrorHostMemoryNotRegistered
#define hipErrorHostMemoryNotRegistered cudaErrorHostMemoryNotRegistered
#pragma push_macro("hipErrorLaunchFailure")
#undef hipErrorLaunchFailure
#define hipErrorLaunchFailure cudaErrorLaunchFailure
#pragma push_macro("hipErrorCooperativeLaunchTooLarge")
#undef hipErrorCooperativeLaunchTooLarge
#define hipErrorCooperativeLaunchTooLarge cudaErrorCooperativeLaunchTooLarge
#pragma push_macro("hipErrorNotSupported")
#undef hipErrorNotSupported
#define hipErrorNotSupported cudaErrorNotSupported
#pragma push_macro("hipErrorStreamCaptureUnsupported")
#undef hipErrorStreamCaptureUnsupported
#define hipErrorStreamCaptureUnsupported cudaErrorStreamCaptureUnsupported
#pragma push_macro("hipErrorStreamCaptureInvalidated")
#undef hipErrorStreamCaptureInvalidated
#define hipErrorStreamCaptureInvalidated cudaErrorStreamCaptureInvalidated
#pragma push_macro("hipErrorStreamCaptureMerge")
#undef hipErrorStreamCaptureMerge
#define hipErrorStreamCaptureMerge cudaErrorStreamCaptureMerge
#pragma push_macro("hipErrorStreamCaptureUnmatched")
#undef hipErrorStreamCaptureUnmatched
#define hipErrorStreamCaptureUnmatched cudaErrorStreamCaptureUnmatched
#pragma push_macro("hipErrorStreamCaptureUnjoined")
#undef hipErrorStreamCaptureUnjoined
#define hipErrorStreamCaptureUnjoined cudaErrorStreamCaptureUnjoined
#pragma push_macro("hipErrorStreamCaptureIsolation")
#undef hipErrorStreamCaptureIsolation
#define hipErrorStreamCaptureIsolation cudaErrorStreamCaptureIsolation
#pragma push_macro("hipErrorStreamCaptureImplicit")
#undef hipErrorStreamCaptureImplicit
#define hipErrorStreamCaptureImplicit cudaErrorStreamCaptureImplicit
#pragma push_macro("hipErrorCapturedEvent")
#undef hipErrorCapturedEvent
#define hipErrorCapturedEvent cudaErrorCapturedEvent
#pragma push_macro("hipErrorStreamCaptureWrongThread")
#undef hipErrorStreamCaptureWrongThread
#define hipErrorStreamCaptureWrongThread cudaErrorStreamCaptureWrongThread
#pragma push_macro("hipErrorGraphExecUpdateFailure")
#undef hipErrorGraphExecUpdateFailure
#define hipErrorGraphExecUpdateFailure cudaErrorGraphExecUpdateFailure
#pragma push_macro("hipErrorInvalidChannelDescriptor")
#undef hipErrorInvalidChannelDescriptor
#define hipErrorInvalidChannelDescriptor cudaErrorInvalidChannelDescriptor
#pragma push_macro("hipErrorInvalidTexture")
#undef hipErrorInvalidTexture
#define hipErrorInvalidTexture cudaErrorInvalidTexture
#pragma push_macro("hipErrorUnknown")
#undef hipErrorUnknown
#define hipErrorUnknown cudaErrorUnknown
#pragma push_macro("hipErrorRuntimeMemory")
#undef hipErrorRuntimeMemory
#define hipErrorRuntimeMemory ((cudaError_t)(1052))
#pragma push_macro("hipErrorRuntimeOther")
#undef hipErrorRuntimeOther
#define hipErrorRuntimeOther ((cudaError_t)(1053))
#pragma push_macro("hipErrorTbd")
#undef hipErrorTbd
#define hipErrorTbd ((cudaError_t)(1054))
#pragma push_macro("hipGetErrorName")
#undef hipGetErrorName
#define hipGetErrorName cudaGetErrorName
#pragma push_macro("hipGetErrorString")
#undef hipGetErrorString
#define hipGetErrorString cudaGetErrorString
#pragma push_macro("hipGetLastError")
#undef hipGetLastError
#define hipGetLastError cudaGetLastError
#pragma push_macro("hipPeekAtLastError")
#undef hipPeekAtLastError
#define hipPeekAtLastError cudaPeekAtLastError
#pragma push_macro("hipDataType")
#undef hipDataType
#define hipDataType cudaDataType_t
#pragma push_macro("HIP_R_32F")
#undef HIP_R_32F
#define HIP_R_32F CUDA_R_32F
#pragma push_macro("HIP_R_64F")
#undef HIP_R_64F
#define HIP_R_64F CUDA_R_64F
#pragma push_macro("HIP_R_16F")
#undef HIP_R_16F
#define HIP_R_16F CUDA_R_16F
#pragma push_macro("HIP_R_8I")
#undef HIP_R_8I
#define HIP_R_8I CUDA_R_8I
#pragma push_macro("HIP_C_32F")
#undef HIP_C_32F
#define HIP_C_32F CUDA_C_32F
#pragma push_macro("HIP_C_64F")
#undef HIP_C_64F
#define HIP_C_64F CUDA_C_64F
#pragma push_macro("HIP_C_16F")
#undef HIP_C_16F
#define HIP_C_16F CUDA_C_16F
#pragma push_macro("HIP_C_8I")
#undef HIP_C_8I
#define HIP_C_8I CUDA_C_8I
#pragma push_macro("HIP_R_8U")
#undef HIP_R_8U
#define HIP_R_8U CUDA_R_8U
#pragma push_macro("HIP_C_8U")
#undef HIP_C_8U
#define HIP_C_8U CUDA_C_8U
#pragma push_macro("HIP_R_32I")
#undef HIP_R_32I
#define HIP_R_32I CUDA_R_32I
#pragma push_macro("HIP_C_32I")
#undef HIP_C_32I
#define HIP_C_32I CUDA_C_32I
#pragma push_macro("HIP_R_32U")
#undef HIP_R_32U
#define HIP_R_32U CUDA_R_32U
#pragma push_macro("HIP_C_32U")
#undef HIP_C_32U
#define HIP_C_32U CUDA_C_32U
#pragma push_macro("HIP_R_16BF")
#undef HIP_R_16BF
#define HIP_R_16BF CUDA_R_16BF
#pragma push_macro("HIP_C_16BF")
#undef HIP_C_16BF
#define HIP_C_16BF CUDA_C_16BF
#pragma push_macro("HIP_R_4I")
#undef HIP_R_4I
#define HIP_R_4I CUDA_R_4I
#pragma push_macro("HIP_C_4I")
#undef HIP_C_4I
#define HIP_C_4I CUDA_C_4I
#pragma push_macro("HIP_R_4U")
#undef HIP_R_4U
#define HIP_R_4U CUDA_R_4U
#pragma push_macro("HIP_C_4U")
#undef HIP_C_4U
#define HIP_C_4U CUDA_C_4U
#pragma push_macro("HIP_R_16I")
#undef HIP_R_16I
#define HIP_R_16I CUDA_R_16I
#pragma push_macro("HIP_C_16I")
#undef HIP_C_16I
#define HIP_C_16I CUDA_C_16I
#pragma push_macro("HIP_R_16U")
#undef HIP_R_16U
#define HIP_R_16U CUDA_R_16U
#pragma push_macro("HIP_C_16U")
#undef HIP_C_16U
#define HIP_C_16U CUDA_C_16U
#pragma push_macro("HIP_R_64I")
#undef HIP_R_64I
#define HIP_R_64I CUDA_R_64I
#pragma push_macro("HIP_C_64I")
#undef HIP_C_64I
#define HIP_C_64I CUDA_C_64I
#pragma push_macro("HIP_R_64U")
#undef HIP_R_64U
#define HIP_R_64U CUDA_R_64U
#pragma push_macro("HIP_C_64U")
#undef HIP_C_64U
#define HIP_C_64U CUDA_C_64U
#pragma push_macro("HIP_R_8F_E4M3")
#undef HIP_R_8F_E4M3
#define HIP_R_8F_E4M3 CUDA_R_8F_E4M3
#pragma push_macro("HIP_R_8F_E5M2")
#undef HIP_R_8F_E5M2
#define HIP_R_8F_E5M2 CUDA_R_8F_E5M2
#pragma push_macro("HIP_R_8F_UE8M0")
#undef HIP_R_8F_UE8M0
#define HIP_R_8F_UE8M0 CUDA_R_8F_UE8M0
#pragma push_macro("HIP_R_6F_E2M3")
#undef HIP_R_6F_E2M3
#define HIP_R_6F_E2M3 CUDA_R_6F_E2M3
#pragma push_macro("HIP_R_6F_E3M2")
#undef HIP_R_6F_E3M2
#define HIP_R_6F_E3M2 CUDA_R_6F_E3M2
#pragma push_macro("HIP_R_4F_E2M1")
#undef HIP_R_4F_E2M1
#define HIP_R_4F_E2M1 CUDA_R_4F_E2M1
#pragma push_macro("HIP_R_8F_E4M3_FNUZ")
#undef HIP_R_8F_E4M3_FNUZ
#define HIP_R_8F_E4M3_FNUZ ((cudaDataType_t)(1000))
#pragma push_macro("HIP_R_8F_E5M2_FNUZ")
#undef HIP_R_8F_E5M2_FNUZ
#define HIP_R_8F_E5M2_FNUZ ((cudaDataType_t)(1001))
#pragma push_macro("hipEnableDefault")
#undef hipEnableDefault
#define hipEnableDefault cudaEnableDefault
#pragma push_macro("hipEnableLegacyStream")
#undef hipEnableLegacyStream
#define hipEnableLegacyStream cudaEnableLegacyStream
#pragma push_macro("hipEnablePerThreadDefaultStream")
#undef hipEnablePerThreadDefaultStream
#define hipEnablePerThreadDefaultStream cudaEnablePerThreadDefaultStream
#pragma push_macro("hipDeviceScheduleAuto")
#undef hipDeviceScheduleAuto
#define hipDeviceScheduleAuto cudaDeviceScheduleAuto
#pragma push_macro("hipDeviceScheduleSpin")
#undef hipDeviceScheduleSpin
#define hipDeviceScheduleSpin cudaDeviceScheduleSpin
#pragma push_macro("hipDeviceScheduleYield")
#undef hipDeviceScheduleYield
#define hipDeviceScheduleYield cudaDeviceScheduleYield
#pragma push_macro("hipDeviceScheduleBlockingSync")
#undef hipDeviceScheduleBlockingSync
#define hipDeviceScheduleBlockingSync cudaDeviceBlockingSync
#pragma push_macro("hipDeviceScheduleMask")
#undef hipDeviceScheduleMask
#define hipDeviceScheduleMask cudaDeviceScheduleMask
#pragma push_macro("hipDeviceMapHost")
#undef hipDeviceMapHost
#define hipDeviceMapHost cudaDeviceMapHost
#pragma push_macro("hipDeviceLmemResizeToMax")
#undef hipDeviceLmemResizeToMax
#define hipDeviceLmemResizeToMax cudaDeviceLmemResizeToMax
#pragma push_macro("hipUUID")
#undef hipUUID
#define hipUUID cudaUUID_t
#pragma push_macro("hipDeviceAttribute_t")
#undef hipDeviceAttribute_t
#define hipDeviceAttribute_t cudaDeviceAttr
#pragma push_macro("hipDeviceAttributeCudaCompatibleBegin")
#undef hipDeviceAttributeCudaCompatibleBegin
#define hipDeviceAttributeCudaCompatibleBegin ((cudaDeviceAttr)(65536 + 0))
#pragma push_macro("hipDeviceAttributeEccEnabled")
#undef hipDeviceAttributeEccEnabled
#define hipDeviceAttributeEccEnabled cudaDevAttrEccEnabled
#pragma push_macro("hipDeviceAttributeAccessPolicyMaxWindowSize")
#undef hipDeviceAttributeAccessPolicyMaxWindowSize
#define hipDeviceAttributeAccessPolicyMaxWindowSize cudaDevAttrMaxAccessPolicyWindowSize
#pragma push_macro("hipDeviceAttributeAsyncEngineCount")
#undef hipDeviceAttributeAsyncEngineCount
#define hipDeviceAttributeAsyncEngineCount cudaDevAttrGpuOverlap
#pragma push_macro("hipDeviceAttributeCanMapHostMemory")
#undef hipDeviceAttributeCanMapHostMemory
#define hipDeviceAttributeCanMapHostMemory cudaDevAttrCanMapHostMemory
#pragma push_macro("hipDeviceAttributeCanUseHostPointerForRegisteredMem")
#undef hipDeviceAttributeCanUseHostPointerForRegisteredMem
#define hipDeviceAttributeCanUseHostPointerForRegisteredMem cudaDevAttrCanUseHostPointerForRegisteredMem
#pragma push_macro("hipDeviceAttributeClockRate")
#undef hipDeviceAttributeClockRate
#define hipDeviceAttributeClockRate cudaDevAttrClockRate
#pragma push_macro("hipDeviceAttributeComputeMode")
#undef hipDeviceAttributeComputeMode
#define hipDeviceAttributeComputeMode cudaDevAttrComputeMode
#pragma push_macro("hipDeviceAttributeComputePreemptionSupported")
#undef hipDeviceAttributeComputePreemptionSupported
#define hipDeviceAttributeComputePreemptionSupported cudaDevAttrComputePreemptionSupported
#pragma push_macro("hipDeviceAttributeConcurrentKernels")
#undef hipDeviceAttributeConcurrentKernels
#define hipDeviceAttributeConcurrentKernels cudaDevAttrConcurrentKernels
#pragma push_macro("hipDeviceAttributeConcurrentManagedAccess")
#undef hipDeviceAttributeConcurrentManagedAccess
#define hipDeviceAttributeConcurrentManagedAccess cudaDevAttrConcurrentManagedAccess
#pragma push_macro("hipDeviceAttributeCooperativeLaunch")
#undef hipDeviceAttributeCooperativeLaunch
#define hipDeviceAttributeCooperativeLaunch cudaDevAttrCooperativeLaunch
#pragma push_macro("hipDeviceAttributeCooperativeMultiDeviceLaunch")
#undef hipDeviceAttributeCooperativeMultiDeviceLaunch
#define hipDeviceAttributeCooperativeMultiDeviceLaunch cudaDevAttrCooperativeMultiDeviceLaunch
#pragma push_macro("hipDeviceAttributeDeviceOverlap")
#undef hipDeviceAttributeDeviceOverlap
#define hipDeviceAttributeDeviceOverlap ((cudaDeviceAttr)(65536 + 12))
#pragma push_macro("hipDeviceAttributeDirectManagedMemAccessFromHost")
#undef hipDeviceAttributeDirectManagedMemAccessFromHost
#define hipDeviceAttributeDirectManagedMemAccessFromHost cudaDevAttrDirectManagedMemAccessFromHost
#pragma push_macro("hipDeviceAttributeGlobalL1CacheSupported")
#undef hipDeviceAttributeGlobalL1CacheSupported
#define hipDeviceAttributeGlobalL1CacheSupported cudaDevAttrGlobalL1CacheSupported
#pragma push_macro("hipDeviceAttributeHostNativeAtomicSupported")
#undef hipDeviceAttributeHostNativeAtomicSupported
#define hipDeviceAttributeHostNativeAtomicSupported cudaDevAttrHostNativeAtomicSupported
#pragma push_macro("hipDeviceAttributeIntegrated")
#undef hipDeviceAttributeIntegrated
#define hipDeviceAttributeIntegrated cudaDevAttrIntegrated
#pragma push_macro("hipDeviceAttributeIsMultiGpuBoard")
#undef hipDeviceAttributeIsMultiGpuBoard
#define hipDeviceAttributeIsMultiGpuBoard cudaDevAttrIsMultiGpuBoard
#pragma push_macro("hipDeviceAttributeKernelExecTimeout")
#undef hipDeviceAttributeKernelExecTimeout
#define hipDeviceAttributeKernelExecTimeout cudaDevAttrKernelExecTimeout
#pragma push_macro("hipDeviceAttributeL2CacheSize")
#undef hipDeviceAttributeL2CacheSize
#define hipDeviceAttributeL2CacheSize cudaDevAttrL2CacheSize
#pragma push_macro("hipDeviceAttributeLocalL1CacheSupported")
#undef hipDeviceAttributeLocalL1CacheSupported
#define hipDeviceAttributeLocalL1CacheSupported cudaDevAttrLocalL1CacheSupported
#pragma push_macro("hipDeviceAttributeLuid")
#undef hipDeviceAttributeLuid
#define hipDeviceAttributeLuid ((cudaDeviceAttr)(65536 + 21))
#pragma push_macro("hipDeviceAttributeLuidDeviceNodeMask")
#undef hipDeviceAttributeLuidDeviceNodeMask
#define hipDeviceAttributeLuidDeviceNodeMask ((cudaDeviceAttr)(65536 + 22))
#pragma push_macro("hipDeviceAttributeComputeCapabilityMajor")
#undef hipDeviceAttributeComputeCapabilityMajor
#define hipDeviceAttributeComputeCapabilityMajor cudaDevAttrComputeCapabilityMajor
#pragma push_macro("hipDeviceAttributeManagedMemory")
#undef hipDeviceAttributeManagedMemory
#define hipDeviceAttributeManagedMemory cudaDevAttrManagedMemory
#pragma push_macro("hipDeviceAttributeMaxBlocksPerMultiProcessor")
#undef hipDeviceAttributeMaxBlocksPerMultiProcessor
#define hipDeviceAttributeMaxBlocksPerMultiProcessor cudaDevAttrMaxBlocksPerMultiprocessor
#pragma push_macro("hipDeviceAttributeMaxBlockDimX")
#undef hipDeviceAttributeMaxBlockDimX
#define hipDeviceAttributeMaxBlockDimX cudaDevAttrMaxBlockDimX
#pragma push_macro("hipDeviceAttributeMaxBlockDimY")
#undef hipDeviceAttributeMaxBlockDimY
#define hipDeviceAttributeMaxBlockDimY cudaDevAttrMaxBlockDimY
#pragma push_macro("hipDeviceAttributeMaxBlockDimZ")
#undef hipDeviceAttributeMaxBlockDimZ
#define hipDeviceAttributeMaxBlockDimZ cudaDevAttrMaxBlockDimZ
#pragma push_macro("hipDeviceAttributeMaxGridDimX")
#undef hipDeviceAttributeMaxGridDimX
#define hipDeviceAttributeMaxGridDimX cudaDevAttrMaxGridDimX
#pragma push_macro("hipDeviceAttributeMaxGridDimY")
#undef hipDeviceAttributeMaxGridDimY
#define hipDeviceAttributeMaxGridDimY cudaDevAttrMaxGridDimY
#pragma push_macro("hipDeviceAttributeMaxGridDimZ")
#undef hipDeviceAttributeMaxGridDimZ
#define hipDeviceAttributeMaxGridDimZ cudaDevAttrMaxGridDimZ
#pragma push_macro("hipDeviceAttributeMaxSurface1D")
#undef hipDeviceAttributeMaxSurface1D
#define hipDeviceAttributeMaxSurface1D cudaDevAttrMaxSurface1DWidth
#pragma push_macro("hipDeviceAttributeMaxSurface1DLayered")
#undef hipDeviceAttributeMaxSurface1DLayered
#define hipDeviceAttributeMaxSurface1DLayered cudaDevAttrMaxSurface1DLayeredWidth
#pragma push_macro("hipDeviceAttributeMaxSurface2D")
#undef hipDeviceAttributeMaxSurface2D
#define hipDeviceAttributeMaxSurface2D cudaDevAttrMaxSurface2DWidth
#pragma push_macro("hipDeviceAttributeMaxSurface2DLayered")
#undef hipDeviceAttributeMaxSurface2DLayered
#define hipDeviceAttributeMaxSurface2DLayered cudaDevAttrMaxSurface2DLayeredWidth
#pragma push_macro("hipDeviceAttributeMaxSurface3D")
#undef hipDeviceAttributeMaxSurface3D
#define hipDeviceAttributeMaxSurface3D cudaDevAttrMaxSurface3DWidth
#pragma push_macro("hipDeviceAttributeMaxSurfaceCubemap")
#undef hipDeviceAttributeMaxSurfaceCubemap
#define hipDeviceAttributeMaxSurfaceCubemap cudaDevAttrMaxSurfaceCubemapWidth
#pragma push_macro("hipDeviceAttributeMaxSurfaceCubemapLayered")
#undef hipDeviceAttributeMaxSurfaceCubemapLayered
#define hipDeviceAttributeMaxSurfaceCubemapLayered cudaDevAttrMaxSurfaceCubemapLayeredWidth
#pragma push_macro("hipDeviceAttributeMaxTexture1DWidth")
#undef hipDeviceAttributeMaxTexture1DWidth
#define hipDeviceAttributeMaxTexture1DWidth cudaDevAttrMaxTexture1DWidth
#pragma push_macro("hipDeviceAttributeMaxTexture1DLayered")
#undef hipDeviceAttributeMaxTexture1DLayered
#define hipDeviceAttributeMaxTexture1DLayered cudaDevAttrMaxTexture1DLayeredWidth
#pragma push_macro("hipDeviceAttributeMaxTexture1DLinear")
#undef hipDeviceAttributeMaxTexture1DLinear
#define hipDeviceAttributeMaxTexture1DLinear cudaDevAttrMaxTexture1DLinearWidth
#pragma push_macro("hipDeviceAttributeMaxTexture1DMipmap")
#undef hipDeviceAttributeMaxTexture1DMipmap
#define hipDeviceAttributeMaxTexture1DMipmap cudaDevAttrMaxTexture1DMipmappedWidth
#pragma push_macro("hipDeviceAttributeMaxTexture2DWidth")
#undef hipDeviceAttributeMaxTexture2DWidth
#define hipDeviceAttributeMaxTexture2DWidth cudaDevAttrMaxTexture2DWidth
#pragma push_macro("hipDeviceAttributeMaxTexture2DHeight")
#undef hipDeviceAttributeMaxTexture2DHeight
#define hipDeviceAttributeMaxTexture2DHeight cudaDevAttrMaxTexture2DHeight
#pragma push_macro("hipDeviceAttributeMaxTexture2DGather")
#undef hipDeviceAttributeMaxTexture2DGather
#define hipDeviceAttributeMaxTexture2DGather cudaDevAttrMaxTexture2DGatherWidth
#pragma push_macro("hipDeviceAttributeMaxTexture2DLayered")
#undef hipDeviceAttributeMaxTexture2DLayered
#define hipDeviceAttributeMaxTexture2DLayered cudaDevAttrMaxTexture2DLayeredWidth
#pragma push_macro("hipDeviceAttributeMaxTexture2DLinear")
#undef hipDeviceAttributeMaxTexture2DLinear
#define hipDeviceAttributeMaxTexture2DLinear cudaDevAttrMaxTexture2DLinearWidth
#pragma push_macro("hipDeviceAttributeMaxTexture2DMipmap")
#undef hipDeviceAttributeMaxTexture2DMipmap
#define hipDeviceAttributeMaxTexture2DMipmap cudaDevAttrMaxTexture2DMipmappedWidth
#pragma push_macro("hipDeviceAttributeMaxTexture3DWidth")
#undef hipDeviceAttributeMaxTexture3DWidth
#define hipDeviceAttributeMaxTexture3DWidth cudaDevAttrMaxTexture3DWidth
#pragma push_macro("hipDeviceAttributeMaxTexture3DHeight")
#undef hipDeviceAttributeMaxTexture3DHeight
#define hipDeviceAttributeMaxTexture3DHeight cudaDevAttrMaxTexture3DHeight
#pragma push_macro("hipDeviceAttributeMaxTexture3DDepth")
#undef hipDeviceAttributeMaxTexture3DDepth
#define hipDeviceAttributeMaxTexture3DDepth cudaDevAttrMaxTexture3DDepth
#pragma push_macro("hipDeviceAttributeMaxTexture3DAlt")
#undef hipDeviceAttributeMaxTexture3DAlt
#define hipDeviceAttributeMaxTexture3DAlt cudaDevAttrMaxTexture3DWidthAlt
#pragma push_macro("hipDeviceAttributeMaxTextureCubemap")
#undef hipDeviceAttributeMaxTextureCubemap
#define hipDeviceAttributeMaxTextureCubemap cudaDevAttrMaxTextureCubemapWidth
#pragma push_macro("hipDeviceAttributeMaxTextureCubemapLayered")
#undef hipDeviceAttributeMaxTextureCubemapLayered
#define hipDeviceAttributeMaxTextureCubemapLayered cudaDevAttrMaxTextureCubemapLayeredWidth
#pragma push_macro("hipDeviceAttributeMaxThreadsDim")
#undef hipDeviceAttributeMaxThreadsDim
#define hipDeviceAttributeMaxThreadsDim ((cudaDeviceAttr)(65536 + 55))
#pragma push_macro("hipDeviceAttributeMaxThreadsPerBlock")
#undef hipDeviceAttributeMaxThreadsPerBlock
#define hipDeviceAttributeMaxThreadsPerBlock cudaDevAttrMaxThreadsPerBlock
#pragma push_macro("hipDeviceAttributeMaxThreadsPerMultiProcessor")
#undef hipDeviceAttributeMaxThreadsPerMultiProcessor
#define hipDeviceAttributeMaxThreadsPerMultiProcessor cudaDevAttrMaxThreadsPerMultiProcessor
#pragma push_macro("hipDeviceAttributeMaxPitch")
#undef hipDeviceAttributeMaxPitch
#define hipDeviceAttributeMaxPitch cudaDevAttrMaxPitch
#pragma push_macro("hipDeviceAttributeMemoryBusWidth")
#undef hipDeviceAttributeMemoryBusWidth
#define hipDeviceAttributeMemoryBusWidth cudaDevAttrGlobalMemoryBusWidth
#pragma push_macro("hipDeviceAttributeMemoryClockRate")
#undef hipDeviceAttributeMemoryClockRate
#define hipDeviceAttributeMemoryClockRate cudaDevAttrMemoryClockRate
#pragma push_macro("hipDeviceAttributeComputeCapabilityMinor")
#undef hipDeviceAttributeComputeCapabilityMinor
#define hipDeviceAttributeComputeCapabilityMinor cudaDevAttrComputeCapabilityMinor
#pragma push_macro("hipDeviceAttributeMultiGpuBoardGroupID")
#undef hipDeviceAttributeMultiGpuBoardGroupID
#define hipDeviceAttributeMultiGpuBoardGroupID cudaDevAttrMultiGpuBoardGroupID
#pragma push_macro("hipDeviceAttributeMultiprocessorCount")
#undef hipDeviceAttributeMultiprocessorCount
#define hipDeviceAttributeMultiprocessorCount cudaDevAttrMultiProcessorCount
#pragma push_macro("hipDeviceAttributeUnused1")
#undef hipDeviceAttributeUnused1
#define hipDeviceAttributeUnused1 ((cudaDeviceAttr)(65536 + 64))
#pragma push_macro("hipDeviceAttributePageableMemoryAccess")
#undef hipDeviceAttributePageableMemoryAccess
#define hipDeviceAttributePageableMemoryAccess cudaDevAttrPageableMemoryAccess
#pragma push_macro("hipDeviceAttributePageableMemoryAccessUsesHostPageTables")
#undef hipDeviceAttributePageableMemoryAccessUsesHostPageTables
#define hipDeviceAttributePageableMemoryAccessUsesHostPageTables cudaDevAttrPageableMemoryAccessUsesHostPageTables
#pragma push_macro("hipDeviceAttributePciBusId")
#undef hipDeviceAttributePciBusId
#define hipDeviceAttributePciBusId cudaDevAttrPciBusId
#pragma push_macro("hipDeviceAttributePciDeviceId")
#undef hipDeviceAttributePciDeviceId
#define hipDeviceAttributePciDeviceId cudaDevAttrPciDeviceId
#pragma push_macro("hipDeviceAttributePciDomainId")
#undef hipDeviceAttributePciDomainId
#define hipDeviceAttributePciDomainId ((cudaDeviceAttr)(65536 + 69))
#pragma push_macro("hipDeviceAttributePciDomainID")
#undef hipDeviceAttributePciDomainID
#define hipDeviceAttributePciDomainID cudaDevAttrPciDomainId
#pragma push_macro("hipDeviceAttributePersistingL2CacheMaxSize")
#undef hipDeviceAttributePersistingL2CacheMaxSize
#define hipDeviceAttributePersistingL2CacheMaxSize cudaDevAttrMaxPersistingL2CacheSize
#pragma push_macro("hipDeviceAttributeMaxRegistersPerBlock")
#undef hipDeviceAttributeMaxRegistersPerBlock
#define hipDeviceAttributeMaxRegistersPerBlock cudaDevAttrMaxRegistersPerBlock
#pragma push_macro("hipDeviceAttributeMaxRegistersPerMultiprocessor")
#undef hipDeviceAttributeMaxRegistersPerMultiprocessor
#define hipDeviceAttributeMaxRegistersPerMultiprocessor cudaDevAttrMaxRegistersPerMultiprocessor
#pragma push_macro("hipDeviceAttributeReservedSharedMemPerBlock")
#undef hipDeviceAttributeReservedSharedMemPerBlock
#define hipDeviceAttributeReservedSharedMemPerBlock cudaDevAttrReservedSharedMemoryPerBlock
#pragma push_macro("hipDeviceAttributeMaxSharedMemoryPerBlock")
#undef hipDeviceAttributeMaxSharedMemoryPerBlock
#define hipDeviceAttributeMaxSharedMemoryPerBlock cudaDevAttrMaxSharedMemoryPerBlock
#pragma push_macro("hipDeviceAttributeSharedMemPerBlockOptin")
#undef hipDeviceAttributeSharedMemPerBlockOptin
#define hipDeviceAttributeSharedMemPerBlockOptin cudaDevAttrMaxSharedMemoryPerBlockOptin
#pragma push_macro("hipDeviceAttributeSharedMemPerMultiprocessor")
#undef hipDeviceAttributeSharedMemPerMultiprocessor
#define hipDeviceAttributeSharedMemPerMultiprocessor ((cudaDeviceAttr)(65536 + 76))
#pragma push_macro("hipDeviceAttributeSingleToDoublePrecisionPerfRatio")
#undef hipDeviceAttributeSingleToDoublePrecisionPerfRatio
#define hipDeviceAttributeSingleToDoublePrecisionPerfRatio cudaDevAttrSingleToDoublePrecisionPerfRatio
#pragma push_macro("hipDeviceAttributeStreamPrioritiesSupported")
#undef hipDeviceAttributeStreamPrioritiesSupported
#define hipDeviceAttributeStreamPrioritiesSupported cudaDevAttrStreamPrioritiesSupported
#pragma push_macro("hipDeviceAttributeSurfaceAlignment")
#undef hipDeviceAttributeSurfaceAlignment
#define hipDeviceAttributeSurfaceAlignment cudaDevAttrSurfaceAlignment
#pragma push_macro("hipDeviceAttributeTccDriver")
#undef hipDeviceAttributeTccDriver
#define hipDeviceAttributeTccDriver cudaDevAttrTccDriver
#pragma push_macro("hipDeviceAttributeTextureAlignment")
#undef hipDeviceAttributeTextureAlignment
#define hipDeviceAttributeTextureAlignment cudaDevAttrTextureAlignment
#pragma push_macro("hipDeviceAttributeTexturePitchAlignment")
#undef hipDeviceAttributeTexturePitchAlignment
#define hipDeviceAttributeTexturePitchAlignment cudaDevAttrTexturePitchAlignment
#pragma push_macro("hipDeviceAttributeTotalConstantMemory")
#undef hipDeviceAttributeTotalConstantMemory
#define hipDeviceAttributeTotalConstantMemory cudaDevAttrTotalConstantMemory
#pragma push_macro("hipDeviceAttributeTotalGlobalMem")
#undef hipDeviceAttributeTotalGlobalMem
#define hipDeviceAttributeTotalGlobalMem ((cudaDeviceAttr)(65536 + 84))
#pragma push_macro("hipDeviceAttributeUnifiedAddressing")
#undef hipDeviceAttributeUnifiedAddressing
#define hipDeviceAttributeUnifiedAddressing cudaDevAttrUnifiedAddressing
#pragma push_macro("hipDeviceAttributeUnused2")
#undef hipDeviceAttributeUnused2
#define hipDeviceAttributeUnused2 ((cudaDeviceAttr)(65536 + 86))
#pragma push_macro("hipDeviceAttributeWarpSize")
#undef hipDeviceAttributeWarpSize
#define hipDeviceAttributeWarpSize cudaDevAttrWarpSize
#pragma push_macro("hipDeviceAttributeMemoryPoolsSupported")
#undef hipDeviceAttributeMemoryPoolsSupported
#define hipDeviceAttributeMemoryPoolsSupported cudaDevAttrMemoryPoolsSupported
#pragma push_macro("hipDeviceAttributeVirtualMemoryManagementSupported")
#undef hipDeviceAttributeVirtualMemoryManagementSupported
#define hipDeviceAttributeVirtualMemoryManagementSupported ((cudaDeviceAttr)(65536 + 89))
#pragma push_macro("hipDeviceAttributeHostRegisterSupported")
#undef hipDeviceAttributeHostRegisterSupported
#define hipDeviceAttributeHostRegisterSupported cudaDevAttrHostRegisterSupported
#pragma push_macro("hipDeviceAttributeMemoryPoolSupportedHandleTypes")
#undef hipDeviceAttributeMemoryPoolSupportedHandleTypes
#define hipDeviceAttributeMemoryPoolSupportedHandleTypes cudaDevAttrMemoryPoolSupportedHandleTypes
#pragma push_macro("hipDeviceAttributeHostNumaId")
#undef hipDeviceAttributeHostNumaId
#define hipDeviceAttributeHostNumaId cudaDevAttrHostNumaId
#pragma push_macro("hipDeviceAttributeCudaCompatibleEnd")
#undef hipDeviceAttributeCudaCompatibleEnd
#define hipDeviceAttributeCudaCompatibleEnd ((cudaDeviceAttr)(65536 + 9999))
#pragma push_macro("hipDeviceAttributeAmdSpecificBegin")
#undef hipDeviceAttributeAmdSpecificBegin
#define hipDeviceAttributeAmdSpecificBegin ((cudaDeviceAttr)(65536 + 10000))
#pragma push_macro("hipDeviceAttributeClockInstructionRate")
#undef hipDeviceAttributeClockInstructionRate
#define hipDeviceAttributeClockInstructionRate ((cudaDeviceAttr)(65536 + 10000))
#pragma push_macro("hipDeviceAttributeUnused3")
#undef hipDeviceAttributeUnused3
#define hipDeviceAttributeUnused3 ((cudaDeviceAttr)(65536 + 10001))
#pragma push_macro("hipDeviceAttributeMaxSharedMemoryPerMultiprocessor")
#undef hipDeviceAttributeMaxSharedMemoryPerMultiprocessor
#define hipDeviceAttributeMaxSharedMemoryPerMultiprocessor cudaDevAttrMaxSharedMemoryPerMultiprocessor
#pragma push_macro("hipDeviceAttributeUnused4")
#undef hipDeviceAttributeUnused4
#define hipDeviceAttributeUnused4 ((cudaDeviceAttr)(65536 + 10003))
#pragma push_macro("hipDeviceAttributeUnused5")
#undef hipDeviceAttributeUnused5
#define hipDeviceAttributeUnused5 ((cudaDeviceAttr)(65536 + 10004))
#pragma push_macro("hipDeviceAttributeHdpMemFlushCntl")
#undef hipDeviceAttributeHdpMemFlushCntl
#define hipDeviceAttributeHdpMemFlushCntl ((cudaDeviceAttr)(65536 + 10005))
#pragma push_macro("hipDeviceAttributeHdpRegFlushCntl")
#undef hipDeviceAttributeHdpRegFlushCntl
#define hipDeviceAttributeHdpRegFlushCntl ((cudaDeviceAttr)(65536 + 10006))
#pragma push_macro("hipDeviceAttributeCooperativeMultiDeviceUnmatchedFunc")
#undef hipDeviceAttributeCooperativeMultiDeviceUnmatchedFunc
#define hipDeviceAttributeCooperativeMultiDeviceUnmatchedFunc ((cudaDeviceAttr)(65536 + 10007))
#pragma push_macro("hipDeviceAttributeCooperativeMultiDeviceUnmatchedGridDim")
#undef hipDeviceAttributeCooperativeMultiDeviceUnmatchedGridDim
#define hipDeviceAttributeCooperativeMultiDeviceUnmatchedGridDim ((cudaDeviceAttr)(65536 + 10008))
#pragma push_macro("hipDeviceAttributeCooperativeMultiDeviceUnmatchedBlockDim")
#undef hipDeviceAttributeCooperativeMultiDeviceUnmatchedBlockDim
#define hipDeviceAttributeCooperativeMultiDeviceUnmatchedBlockDim ((cudaDeviceAttr)(65536 + 10009))
#pragma push_macro("hipDeviceAttributeCooperativeMultiDeviceUnmatchedSharedMem")
#undef hipDeviceAttributeCooperativeMultiDeviceUnmatchedSharedMem
#define hipDeviceAttributeCooperativeMultiDeviceUnmatchedSharedMem ((cudaDeviceAttr)(65536 + 10010))
#pragma push_macro("hipDeviceAttributeIsLargeBar")
#undef hipDeviceAttributeIsLargeBar
#define hipDeviceAttributeIsLargeBar ((cudaDeviceAttr)(65536 + 10011))
#pragma push_macro("hipDeviceAttributeAsicRevision")
#undef hipDeviceAttributeAsicRevision
#define hipDeviceAttributeAsicRevision ((cudaDeviceAttr)(65536 + 10012))
#pragma push_macro("hipDeviceAttributeCanUseStreamWaitValue")
#undef hipDeviceAttributeCanUseStreamWaitValue
#define hipDeviceAttributeCanUseStreamWaitValue cudaDevAttrReserved94
#pragma push_macro("hipDeviceAttributeImageSupport")
#undef hipDeviceAttributeImageSupport
#define hipDeviceAttributeImageSupport ((cudaDeviceAttr)(65536 + 10014))
#pragma push_macro("hipDeviceAttributePhysicalMultiProcessorCount")
#undef hipDeviceAttributePhysicalMultiProcessorCount
#define hipDeviceAttributePhysicalMultiProcessorCount ((cudaDeviceAttr)(65536 + 10015))
#pragma push_macro("hipDeviceAttributeFineGrainSupport")
#undef hipDeviceAttributeFineGrainSupport
#define hipDeviceAttributeFineGrainSupport ((cudaDeviceAttr)(65536 + 10016))
#pragma push_macro("hipDeviceAttributeWallClockRate")
#undef hipDeviceAttributeWallClockRate
#define hipDeviceAttributeWallClockRate ((cudaDeviceAttr)(65536 + 10017))
#pragma push_macro("hipDeviceAttributeNumberOfXccs")
#undef hipDeviceAttributeNumberOfXccs
#define hipDeviceAttributeNumberOfXccs ((cudaDeviceAttr)(65536 + 10018))
#pragma push_macro("hipDeviceAttributeMaxAvailableVgprsPerThread")
#undef hipDeviceAttributeMaxAvailableVgprsPerThread
#define hipDeviceAttributeMaxAvailableVgprsPerThread ((cudaDeviceAttr)(65536 + 10019))
#pragma push_macro("hipDeviceAttributePciChipId")
#undef hipDeviceAttributePciChipId
#define hipDeviceAttributePciChipId ((cudaDeviceAttr)(65536 + 10020))
#pragma push_macro("hipDeviceAttributeAmdSpecificEnd")
#undef hipDeviceAttributeAmdSpecificEnd
#define hipDeviceAttributeAmdSpecificEnd ((cudaDeviceAttr)(65536 + 19999))
#pragma push_macro("hipDeviceAttributeVendorSpecificBegin")
#undef hipDeviceAttributeVendorSpecificBegin
#define hipDeviceAttributeVendorSpecificBegin ((cudaDeviceAttr)(65536 + 20000))
#pragma push_macro("hipDriverProcAddressQueryResult")
#undef hipDriverProcAddressQueryResult
#define hipDriverProcAddressQueryResult cudaDriverEntryPointQueryResult
#pragma push_macro("HIP_GET_PROC_ADDRESS_SUCCESS")
#undef HIP_GET_PROC_ADDRESS_SUCCESS
#define HIP_GET_PROC_ADDRESS_SUCCESS cudaDriverEntryPointSuccess
#pragma push_macro("HIP_GET_PROC_ADDRESS_SYMBOL_NOT_FOUND")
#undef HIP_GET_PROC_ADDRESS_SYMBOL_NOT_FOUND
#define HIP_GET_PROC_ADDRESS_SYMBOL_NOT_FOUND cudaDriverEntryPointSymbolNotFound
#pragma push_macro("HIP_GET_PROC_ADDRESS_VERSION_NOT_SUFFICIENT")
#undef HIP_GET_PROC_ADDRESS_VERSION_NOT_SUFFICIENT
#define HIP_GET_PROC_ADDRESS_VERSION_NOT_SUFFICIENT cudaDriverEntryPointVersionNotSufficent
#pragma push_macro("hipComputeMode")
#undef hipComputeMode
#define hipComputeMode cudaComputeMode
#pragma push_macro("hipComputeModeDefault")
#undef hipComputeModeDefault
#define hipComputeModeDefault cudaComputeModeDefault
#pragma push_macro("hipComputeModeExclusive")
#undef hipComputeModeExclusive
#define hipComputeModeExclusive cudaComputeModeExclusive
#pragma push_macro("hipComputeModeProhibited")
#undef hipComputeModeProhibited
#define hipComputeModeProhibited cudaComputeModeProhibited
#pragma push_macro("hipComputeModeExclusiveProcess")
#undef hipComputeModeExclusiveProcess
#define hipComputeModeExclusiveProcess cudaComputeModeExclusiveProcess
#pragma push_macro("hipFlushGPUDirectRDMAWritesOptions")
#undef hipFlushGPUDirectRDMAWritesOptions
#define hipFlushGPUDirectRDMAWritesOptions cudaFlushGPUDirectRDMAWritesOptions
#pragma push_macro("hipFlushGPUDirectRDMAWritesOptionHost")
#undef hipFlushGPUDirectRDMAWritesOptionHost
#define hipFlushGPUDirectRDMAWritesOptionHost cudaFlushGPUDirectRDMAWritesOptionHost
#pragma push_macro("hipFlushGPUDirectRDMAWritesOptionMemOps")
#undef hipFlushGPUDirectRDMAWritesOptionMemOps
#define hipFlushGPUDirectRDMAWritesOptionMemOps cudaFlushGPUDirectRDMAWritesOptionMemOps
#pragma push_macro("hipGPUDirectRDMAWritesOrdering")
#undef hipGPUDirectRDMAWritesOrdering
#define hipGPUDirectRDMAWritesOrdering cudaGPUDirectRDMAWritesOrdering
#pragma push_macro("hipGPUDirectRDMAWritesOrderingNone")
#undef hipGPUDirectRDMAWritesOrderingNone
#define hipGPUDirectRDMAWritesOrderingNone cudaGPUDirectRDMAWritesOrderingNone
#pragma push_macro("hipGPUDirectRDMAWritesOrderingOwner")
#undef hipGPUDirectRDMAWritesOrderingOwner
#define hipGPUDirectRDMAWritesOrderingOwner cudaGPUDirectRDMAWritesOrderingOwner
#pragma push_macro("hipGPUDirectRDMAWritesOrderingAllDevices")
#undef hipGPUDirectRDMAWritesOrderingAllDevices
#define hipGPUDirectRDMAWritesOrderingAllDevices cudaGPUDirectRDMAWritesOrderingAllDevices
#pragma push_macro("hipDeviceP2PAttr")
#undef hipDeviceP2PAttr
#define hipDeviceP2PAttr cudaDeviceP2PAttr
#pragma push_macro("hipDevP2PAttrPerformanceRank")
#undef hipDevP2PAttrPerformanceRank
#define hipDevP2PAttrPerformanceRank cudaDevP2PAttrPerformanceRank
#pragma push_macro("hipDevP2PAttrAccessSupported")
#undef hipDevP2PAttrAccessSupported
#define hipDevP2PAttrAccessSupported cudaDevP2PAttrAccessSupported
#pragma push_macro("hipDevP2PAttrNativeAtomicSupported")
#undef hipDevP2PAttrNativeAtomicSupported
#define hipDevP2PAttrNativeAtomicSupported cudaDevP2PAttrNativeAtomicSupported
#pragma push_macro("hipDevP2PAttrHipArrayAccessSupported")
#undef hipDevP2PAttrHipArrayAccessSupported
#define hipDevP2PAttrHipArrayAccessSupported cudaDevP2PAttrCudaArrayAccessSupported
#pragma push_macro("hipLimit_t")
#undef hipLimit_t
#define hipLimit_t cudaLimit
#pragma push_macro("hipLimitStackSize")
#undef hipLimitStackSize
#define hipLimitStackSize cudaLimitStackSize
#pragma push_macro("hipLimitPrintfFifoSize")
#undef hipLimitPrintfFifoSize
#define hipLimitPrintfFifoSize cudaLimitPrintfFifoSize
#pragma push_macro("hipLimitMallocHeapSize")
#undef hipLimitMallocHeapSize
#define hipLimitMallocHeapSize cudaLimitMallocHeapSize
#pragma push_macro("hipExtLimitScratchMin")
#undef hipExtLimitScratchMin
#define hipExtLimitScratchMin ((cudaLimit)(4096))
#pragma push_macro("hipExtLimitScratchMax")
#undef hipExtLimitScratchMax
#define hipExtLimitScratchMax ((cudaLimit)(4097))
#pragma push_macro("hipExtLimitScratchCurrent")
#undef hipExtLimitScratchCurrent
#define hipExtLimitScratchCurrent ((cudaLimit)(4098))
#pragma push_macro("hipLimitRange")
#undef hipLimitRange
#define hipLimitRange ((cudaLimit)(4099))
#pragma push_macro("hipFuncCache_t")
#undef hipFuncCache_t
#define hipFuncCache_t cudaFuncCache
#pragma push_macro("hipFuncCachePreferNone")
#undef hipFuncCachePreferNone
#define hipFuncCachePreferNone cudaFuncCachePreferNone
#pragma push_macro("hipFuncCachePreferShared")
#undef hipFuncCachePreferShared
#define hipFuncCachePreferShared cudaFuncCachePreferShared
#pragma push_macro("hipFuncCachePreferL1")
#undef hipFuncCachePreferL1
#define hipFuncCachePreferL1 cudaFuncCachePreferL1
#pragma push_macro("hipFuncCachePreferEqual")
#undef hipFuncCachePreferEqual
#define hipFuncCachePreferEqual cudaFuncCachePreferEqual
#pragma push_macro("hipSharedMemConfig")
#undef hipSharedMemConfig
#define hipSharedMemConfig cudaSharedMemConfig
#pragma push_macro("hipSharedMemBankSizeDefault")
#undef hipSharedMemBankSizeDefault
#define hipSharedMemBankSizeDefault cudaSharedMemBankSizeDefault
#pragma push_macro("hipSharedMemBankSizeFourByte")
#undef hipSharedMemBankSizeFourByte
#define hipSharedMemBankSizeFourByte cudaSharedMemBankSizeFourByte
#pragma push_macro("hipSharedMemBankSizeEightByte")
#undef hipSharedMemBankSizeEightByte
#define hipSharedMemBankSizeEightByte cudaSharedMemBankSizeEightByte
#pragma push_macro("hipDeviceCanAccessPeer")
#undef hipDeviceCanAccessPeer
#define hipDeviceCanAccessPeer cudaDeviceCanAccessPeer
#pragma push_macro("hipDeviceDisablePeerAccess")
#undef hipDeviceDisablePeerAccess
#define hipDeviceDisablePeerAccess cudaDeviceDisablePeerAccess
#pragma push_macro("hipDeviceEnablePeerAccess")
#undef hipDeviceEnablePeerAccess
#define hipDeviceEnablePeerAccess cudaDeviceEnablePeerAccess
#pragma push_macro("hipDeviceGetAttribute")
#undef hipDeviceGetAttribute
#define hipDeviceGetAttribute cudaDeviceGetAttribute
#pragma push_macro("hipDeviceGetByPCIBusId")
#undef hipDeviceGetByPCIBusId
#define hipDeviceGetByPCIBusId cudaDeviceGetByPCIBusId
#pragma push_macro("hipDeviceGetCacheConfig")
#undef hipDeviceGetCacheConfig
#define hipDeviceGetCacheConfig cudaDeviceGetCacheConfig
#pragma push_macro("hipDeviceGetLimit")
#undef hipDeviceGetLimit
#define hipDeviceGetLimit cudaDeviceGetLimit
#pragma push_macro("hipDeviceGetP2PAttribute")
#undef hipDeviceGetP2PAttribute
#define hipDeviceGetP2PAttribute cudaDeviceGetP2PAttribute
#pragma push_macro("hipDeviceGetPCIBusId")
#undef hipDeviceGetPCIBusId
#define hipDeviceGetPCIBusId cudaDeviceGetPCIBusId
#pragma push_macro("hipDeviceGetSharedMemConfig")
#undef hipDeviceGetSharedMemConfig
#define hipDeviceGetSharedMemConfig cudaDeviceGetSharedMemConfig
#pragma push_macro("hipDeviceGetStreamPriorityRange")
#undef hipDeviceGetStreamPriorityRange
#define hipDeviceGetStreamPriorityRange cudaDeviceGetStreamPriorityRange
#pragma push_macro("hipDeviceReset")
#undef hipDeviceReset
#define hipDeviceReset cudaDeviceReset
#pragma push_macro("hipDeviceSetCacheConfig")
#undef hipDeviceSetCacheConfig
#define hipDeviceSetCacheConfig cudaDeviceSetCacheConfig
#pragma push_macro("hipDeviceSetLimit")
#undef hipDeviceSetLimit
#define hipDeviceSetLimit cudaDeviceSetLimit
#pragma push_macro("hipDeviceSetSharedMemConfig")
#undef hipDeviceSetSharedMemConfig
#define hipDeviceSetSharedMemConfig cudaDeviceSetSharedMemConfig
#pragma push_macro("hipDeviceSynchronize")
#undef hipDeviceSynchronize
#define hipDeviceSynchronize cudaDeviceSynchronize
#pragma push_macro("hipDriverGetVersion")
#undef hipDriverGetVersion
#define hipDriverGetVersion cudaDriverGetVersion
#pragma push_macro("hipGetDevice")
#undef hipGetDevice
#define hipGetDevice cudaGetDevice
#pragma push_macro("hipGetDeviceCount")
#undef hipGetDeviceCount
#define hipGetDeviceCount cudaGetDeviceCount
#pragma push_macro("hipGetDeviceFlags")
#undef hipGetDeviceFlags
#define hipGetDeviceFlags cudaGetDeviceFlags
#pragma push_macro("hipGetDriverEntryPoint")
#undef hipGetDriverEntryPoint
#define hipGetDriverEntryPoint cudaGetDriverEntryPoint
#pragma push_macro("hipProfilerStart")
#undef hipProfilerStart
#define hipProfilerStart cudaProfilerStart
#pragma push_macro("hipProfilerStop")
#undef hipProfilerStop
#define hipProfilerStop cudaProfilerStop
#pragma push_macro("hipRuntimeGetVersion")
#undef hipRuntimeGetVersion
#define hipRuntimeGetVersion cudaRuntimeGetVersion
#pragma push_macro("hipSetDevice")
#undef hipSetDevice
#define hipSetDevice cudaSetDevice
#pragma push_macro("hipSetDeviceFlags")
#undef hipSetDeviceFlags
#define hipSetDeviceFlags cudaSetDeviceFlags
#pragma push_macro("hipSetValidDevices")
#undef hipSetValidDevices
#define hipSetValidDevices cudaSetValidDevices
#pragma push_macro("hipHostMallocDefault")
#undef hipHostMallocDefault
#define hipHostMallocDefault cudaHostAllocDefault
#pragma push_macro("hipHostMallocPortable")
#undef hipHostMallocPortable
#define hipHostMallocPortable cudaHostAllocPortable
#pragma push_macro("hipHostMallocMapped")
#undef hipHostMallocMapped
#define hipHostMallocMapped cudaHostAllocMapped
#pragma push_macro("hipHostMallocWriteCombined")
#undef hipHostMallocWriteCombined
#define hipHostMallocWriteCombined cudaHostAllocWriteCombined
#pragma push_macro("hipHostRegisterDefault")
#undef hipHostRegisterDefault
#define hipHostRegisterDefault cudaHostRegisterDefault
#pragma push_macro("hipHostRegisterPortable")
#undef hipHostRegisterPortable
#define hipHostRegisterPortable cudaHostRegisterPortable
#pragma push_macro("hipHostRegisterMapped")
#undef hipHostRegisterMapped
#define hipHostRegisterMapped cudaHostRegisterMapped
#pragma push_macro("hipHostRegisterIoMemory")
#undef hipHostRegisterIoMemory
#define hipHostRegisterIoMemory cudaHostRegisterIoMemory
#pragma push_macro("hipHostRegisterReadOnly")
#undef hipHostRegisterReadOnly
#define hipHostRegisterReadOnly cudaHostRegisterReadOnly
#pragma push_macro("hipMemoryType")
#undef hipMemoryType
#define hipMemoryType cudaMemoryType
#pragma push_macro("hipMemoryTypeUnregistered")
#undef hipMemoryTypeUnregistered
#define hipMemoryTypeUnregistered cudaMemoryTypeUnregistered
#pragma push_macro("hipMemoryTypeHost")
#undef hipMemoryTypeHost
#define hipMemoryTypeHost cudaMemoryTypeHost
#pragma push_macro("hipMemoryTypeDevice")
#undef hipMemoryTypeDevice
#define hipMemoryTypeDevice cudaMemoryTypeDevice
#pragma push_macro("hipMemoryTypeManaged")
#undef hipMemoryTypeManaged
#define hipMemoryTypeManaged cudaMemoryTypeManaged
#pragma push_macro("hipMemoryTypeArray")
#undef hipMemoryTypeArray
#define hipMemoryTypeArray ((cudaMemoryType)(10))
#pragma push_macro("hipMemoryTypeUnified")
#undef hipMemoryTypeUnified
#define hipMemoryTypeUnified ((cudaMemoryType)(11))
#pragma push_macro("hipPointerAttribute_t")
#undef hipPointerAttribute_t
#define hipPointerAttribute_t cudaPointerAttributes
#pragma push_macro("hipPitchedPtr")
#undef hipPitchedPtr
#define hipPitchedPtr cudaPitchedPtr
#pragma push_macro("hipExtent")
#undef hipExtent
#define hipExtent cudaExtent
#pragma push_macro("hipPos")
#undef hipPos
#define hipPos cudaPos
#pragma push_macro("hipMemLocationType")
#undef hipMemLocationType
#define hipMemLocationType cudaMemLocationType
#pragma push_macro("hipMemLocationTypeInvalid")
#undef hipMemLocationTypeInvalid
#define hipMemLocationTypeInvalid cudaMemLocationTypeInvalid
#pragma push_macro("hipMemLocationTypeNone")
#undef hipMemLocationTypeNone
#define hipMemLocationTypeNone ((cudaMemLocationType)(0))
#pragma push_macro("hipMemLocationTypeDevice")
#undef hipMemLocationTypeDevice
#define hipMemLocationTypeDevice cudaMemLocationTypeDevice
#pragma push_macro("hipMemLocationTypeHost")
#undef hipMemLocationTypeHost
#define hipMemLocationTypeHost cudaMemLocationTypeHost
#pragma push_macro("hipMemLocationTypeHostNuma")
#undef hipMemLocationTypeHostNuma
#define hipMemLocationTypeHostNuma cudaMemLocationTypeHostNuma
#pragma push_macro("hipMemLocationTypeHostNumaCurrent")
#undef hipMemLocationTypeHostNumaCurrent
#define hipMemLocationTypeHostNumaCurrent cudaMemLocationTypeHostNumaCurrent
#pragma push_macro("hipMemLocation")
#undef hipMemLocation
#define hipMemLocation cudaMemLocation
#pragma push_macro("hipFree")
#undef hipFree
#define hipFree cudaFree
#pragma push_macro("hipHostAlloc")
#undef hipHostAlloc
#define hipHostAlloc cudaHostAlloc
#pragma push_macro("hipHostFree")
#undef hipHostFree
#define hipHostFree cudaFreeHost
#pragma push_macro("hipHostGetDevicePointer")
#undef hipHostGetDevicePointer
#define hipHostGetDevicePointer cudaHostGetDevicePointer
#pragma push_macro("hipHostGetFlags")
#undef hipHostGetFlags
#define hipHostGetFlags cudaHostGetFlags
#pragma push_macro("hipHostRegister")
#undef hipHostRegister
#define hipHostRegister cudaHostRegister
#pragma push_macro("hipHostUnregister")
#undef hipHostUnregister
#define hipHostUnregister cudaHostUnregister
#pragma push_macro("hipMalloc")
#undef hipMalloc
#define hipMalloc cudaMalloc
#pragma push_macro("hipMalloc3D")
#undef hipMalloc3D
#define hipMalloc3D cudaMalloc3D
#pragma push_macro("hipMallocPitch")
#undef hipMallocPitch
#define hipMallocPitch cudaMallocPitch
#pragma push_macro("hipMemGetInfo")
#undef hipMemGetInfo
#define hipMemGetInfo cudaMemGetInfo
#pragma push_macro("hipPointerGetAttributes")
#undef hipPointerGetAttributes
#define hipPointerGetAttributes cudaPointerGetAttributes
#pragma push_macro("hipMemAttachGlobal")
#undef hipMemAttachGlobal
#define hipMemAttachGlobal cudaMemAttachGlobal
#pragma push_macro("hipMemAttachHost")
#undef hipMemAttachHost
#define hipMemAttachHost cudaMemAttachHost
#pragma push_macro("hipMemAttachSingle")
#undef hipMemAttachSingle
#define hipMemAttachSingle cudaMemAttachSingle
#pragma push_macro("hipCpuDeviceId")
#undef hipCpuDeviceId
#define hipCpuDeviceId cudaCpuDeviceId
#pragma push_macro("hipInvalidDeviceId")
#undef hipInvalidDeviceId
#define hipInvalidDeviceId cudaInvalidDeviceId
#pragma push_macro("hipMemoryAdvise")
#undef hipMemoryAdvise
#define hipMemoryAdvise cudaMemoryAdvise
#pragma push_macro("hipMemAdviseSetReadMostly")
#undef hipMemAdviseSetReadMostly
#define hipMemAdviseSetReadMostly cudaMemAdviseSetReadMostly
#pragma push_macro("hipMemAdviseUnsetReadMostly")
#undef hipMemAdviseUnsetReadMostly
#define hipMemAdviseUnsetReadMostly cudaMemAdviseUnsetReadMostly
#pragma push_macro("hipMemAdviseSetPreferredLocation")
#undef hipMemAdviseSetPreferredLocation
#define hipMemAdviseSetPreferredLocation cudaMemAdviseSetPreferredLocation
#pragma push_macro("hipMemAdviseUnsetPreferredLocation")
#undef hipMemAdviseUnsetPreferredLocation
#define hipMemAdviseUnsetPreferredLocation cudaMemAdviseUnsetPreferredLocation
#pragma push_macro("hipMemAdviseSetAccessedBy")
#undef hipMemAdviseSetAccessedBy
#define hipMemAdviseSetAccessedBy cudaMemAdviseSetAccessedBy
#pragma push_macro("hipMemAdviseUnsetAccessedBy")
#undef hipMemAdviseUnsetAccessedBy
#define hipMemAdviseUnsetAccessedBy cudaMemAdviseUnsetAccessedBy
#pragma push_macro("hipMemAdviseSetCoarseGrain")
#undef hipMemAdviseSetCoarseGrain
#define hipMemAdviseSetCoarseGrain ((cudaMemoryAdvise)(100))
#pragma push_macro("hipMemAdviseUnsetCoarseGrain")
#undef hipMemAdviseUnsetCoarseGrain
#define hipMemAdviseUnsetCoarseGrain ((cudaMemoryAdvise)(101))
#pragma push_macro("hipMemRangeAttribute")
#undef hipMemRangeAttribute
#define hipMemRangeAttribute cudaMemRangeAttribute
#pragma push_macro("hipMemRangeAttributeReadMostly")
#undef hipMemRangeAttributeReadMostly
#define hipMemRangeAttributeReadMostly cudaMemRangeAttributeReadMostly
#pragma push_macro("hipMemRangeAttributePreferredLocation")
#undef hipMemRangeAttributePreferredLocation
#define hipMemRangeAttributePreferredLocation cudaMemRangeAttributePreferredLocation
#pragma push_macro("hipMemRangeAttributeAccessedBy")
#undef hipMemRangeAttributeAccessedBy
#define hipMemRangeAttributeAccessedBy cudaMemRangeAttributeAccessedBy
#pragma push_macro("hipMemRangeAttributeLastPrefetchLocation")
#undef hipMemRangeAttributeLastPrefetchLocation
#define hipMemRangeAttributeLastPrefetchLocation cudaMemRangeAttributeLastPrefetchLocation
#pragma push_macro("hipMemRangeAttributeCoherencyMode")
#undef hipMemRangeAttributeCoherencyMode
#define hipMemRangeAttributeCoherencyMode ((cudaMemRangeAttribute)(100))
#pragma push_macro("hipMallocManaged")
#undef hipMallocManaged
#define hipMallocManaged cudaMallocManaged
#pragma push_macro("hipMemAdvise")
#undef hipMemAdvise
#define hipMemAdvise cudaMemAdvise
#pragma push_macro("hipMemAdvise_v2")
#undef hipMemAdvise_v2
#define hipMemAdvise_v2 cudaMemAdvise_v2
#pragma push_macro("hipMemPrefetchAsync")
#undef hipMemPrefetchAsync
#define hipMemPrefetchAsync cudaMemPrefetchAsync
#pragma push_macro("hipMemPrefetchAsync_v2")
#undef hipMemPrefetchAsync_v2
#define hipMemPrefetchAsync_v2 cudaMemPrefetchAsync_v2
#pragma push_macro("hipMemRangeGetAttribute")
#undef hipMemRangeGetAttribute
#define hipMemRangeGetAttribute cudaMemRangeGetAttribute
#pragma push_macro("hipMemRangeGetAttributes")
#undef hipMemRangeGetAttributes
#define hipMemRangeGetAttributes cudaMemRangeGetAttributes
#pragma push_macro("hipStreamAttachMemAsync")
#undef hipStreamAttachMemAsync
#define hipStreamAttachMemAsync cudaStreamAttachMemAsync
#pragma push_macro("hipMemPoolAttr")
#undef hipMemPoolAttr
#define hipMemPoolAttr cudaMemPoolAttr
#pragma push_macro("hipMemPoolReuseFollowEventDependencies")
#undef hipMemPoolReuseFollowEventDependencies
#define hipMemPoolReuseFollowEventDependencies cudaMemPoolReuseFollowEventDependencies
#pragma push_macro("hipMemPoolReuseAllowOpportunistic")
#undef hipMemPoolReuseAllowOpportunistic
#define hipMemPoolReuseAllowOpportunistic cudaMemPoolReuseAllowOpportunistic
#pragma push_macro("hipMemPoolReuseAllowInternalDependencies")
#undef hipMemPoolReuseAllowInternalDependencies
#define hipMemPoolReuseAllowInternalDependencies cudaMemPoolReuseAllowInternalDependencies
#pragma push_macro("hipMemPoolAttrReleaseThreshold")
#undef hipMemPoolAttrReleaseThreshold
#define hipMemPoolAttrReleaseThreshold cudaMemPoolAttrReleaseThreshold
#pragma push_macro("hipMemPoolAttrReservedMemCurrent")
#undef hipMemPoolAttrReservedMemCurrent
#define hipMemPoolAttrReservedMemCurrent cudaMemPoolAttrReservedMemCurrent
#pragma push_macro("hipMemPoolAttrReservedMemHigh")
#undef hipMemPoolAttrReservedMemHigh
#define hipMemPoolAttrReservedMemHigh cudaMemPoolAttrReservedMemHigh
#pragma push_macro("hipMemPoolAttrUsedMemCurrent")
#undef hipMemPoolAttrUsedMemCurrent
#define hipMemPoolAttrUsedMemCurrent cudaMemPoolAttrUsedMemCurrent
#pragma push_macro("hipMemPoolAttrUsedMemHigh")
#undef hipMemPoolAttrUsedMemHigh
#define hipMemPoolAttrUsedMemHigh cudaMemPoolAttrUsedMemHigh
#pragma push_macro("hipMemAccessFlags")
#undef hipMemAccessFlags
#define hipMemAccessFlags cudaMemAccessFlags
#pragma push_macro("hipMemAccessFlagsProtNone")
#undef hipMemAccessFlagsProtNone
#define hipMemAccessFlagsProtNone cudaMemAccessFlagsProtNone
#pragma push_macro("hipMemAccessFlagsProtRead")
#undef hipMemAccessFlagsProtRead
#define hipMemAccessFlagsProtRead cudaMemAccessFlagsProtRead
#pragma push_macro("hipMemAccessFlagsProtReadWrite")
#undef hipMemAccessFlagsProtReadWrite
#define hipMemAccessFlagsProtReadWrite cudaMemAccessFlagsProtReadWrite
#pragma push_macro("hipMemAccessDesc")
#undef hipMemAccessDesc
#define hipMemAccessDesc cudaMemAccessDesc
#pragma push_macro("hipMemAllocationType")
#undef hipMemAllocationType
#define hipMemAllocationType cudaMemAllocationType
#pragma push_macro("hipMemAllocationTypeInvalid")
#undef hipMemAllocationTypeInvalid
#define hipMemAllocationTypeInvalid cudaMemAllocationTypeInvalid
#pragma push_macro("hipMemAllocationTypePinned")
#undef hipMemAllocationTypePinned
#define hipMemAllocationTypePinned cudaMemAllocationTypePinned
#pragma push_macro("hipMemAllocationTypeUncached")
#undef hipMemAllocationTypeUncached
#define hipMemAllocationTypeUncached ((cudaMemAllocationType)(0x40000000))
#pragma push_macro("hipMemAllocationTypeMax")
#undef hipMemAllocationTypeMax
#define hipMemAllocationTypeMax cudaMemAllocationTypeMax
#pragma push_macro("hipMemAllocationHandleType")
#undef hipMemAllocationHandleType
#define hipMemAllocationHandleType cudaMemAllocationHandleType
#pragma push_macro("hipMemHandleTypeNone")
#undef hipMemHandleTypeNone
#define hipMemHandleTypeNone cudaMemHandleTypeNone
#pragma push_macro("hipMemHandleTypePosixFileDescriptor")
#undef hipMemHandleTypePosixFileDescriptor
#define hipMemHandleTypePosixFileDescriptor cudaMemHandleTypePosixFileDescriptor
#pragma push_macro("hipMemHandleTypeWin32")
#undef hipMemHandleTypeWin32
#define hipMemHandleTypeWin32 cudaMemHandleTypeWin32
#pragma push_macro("hipMemHandleTypeWin32Kmt")
#undef hipMemHandleTypeWin32Kmt
#define hipMemHandleTypeWin32Kmt cudaMemHandleTypeWin32Kmt
#pragma push_macro("hipMemPoolProps")
#undef hipMemPoolProps
#define hipMemPoolProps cudaMemPoolProps
#pragma push_macro("hipMemPoolPtrExportData")
#undef hipMemPoolPtrExportData
#define hipMemPoolPtrExportData cudaMemPoolPtrExportData
#pragma push_macro("hipDeviceGetDefaultMemPool")
#undef hipDeviceGetDefaultMemPool
#define hipDeviceGetDefaultMemPool cudaDeviceGetDefaultMemPool
#pragma push_macro("hipDeviceGetMemPool")
#undef hipDeviceGetMemPool
#define hipDeviceGetMemPool cudaDeviceGetMemPool
#pragma push_macro("hipDeviceSetMemPool")
#undef hipDeviceSetMemPool
#define hipDeviceSetMemPool cudaDeviceSetMemPool
#pragma push_macro("hipFreeAsync")
#undef hipFreeAsync
#define hipFreeAsync cudaFreeAsync
#pragma push_macro("hipMallocAsync")
#undef hipMallocAsync
#define hipMallocAsync cudaMallocAsync
#pragma push_macro("hipMallocFromPoolAsync")
#undef hipMallocFromPoolAsync
#define hipMallocFromPoolAsync cudaMallocFromPoolAsync
#pragma push_macro("hipMemPoolCreate")
#undef hipMemPoolCreate
#define hipMemPoolCreate cudaMemPoolCreate
#pragma push_macro("hipMemPoolDestroy")
#undef hipMemPoolDestroy
#define hipMemPoolDestroy cudaMemPoolDestroy
#pragma push_macro("hipMemPoolExportPointer")
#undef hipMemPoolExportPointer
#define hipMemPoolExportPointer cudaMemPoolExportPointer
#pragma push_macro("hipMemPoolExportToShareableHandle")
#undef hipMemPoolExportToShareableHandle
#define hipMemPoolExportToShareableHandle cudaMemPoolExportToShareableHandle
#pragma push_macro("hipMemPoolGetAccess")
#undef hipMemPoolGetAccess
#define hipMemPoolGetAccess cudaMemPoolGetAccess
#pragma push_macro("hipMemPoolGetAttribute")
#undef hipMemPoolGetAttribute
#define hipMemPoolGetAttribute cudaMemPoolGetAttribute
#pragma push_macro("hipMemPoolImportFromShareableHandle")
#undef hipMemPoolImportFromShareableHandle
#define hipMemPoolImportFromShareableHandle cudaMemPoolImportFromShareableHandle
#pragma push_macro("hipMemPoolImportPointer")
#undef hipMemPoolImportPointer
#define hipMemPoolImportPointer cudaMemPoolImportPointer
#pragma push_macro("hipMemPoolSetAccess")
#undef hipMemPoolSetAccess
#define hipMemPoolSetAccess cudaMemPoolSetAccess
#pragma push_macro("hipMemPoolSetAttribute")
#undef hipMemPoolSetAttribute
#define hipMemPoolSetAttribute cudaMemPoolSetAttribute
#pragma push_macro("hipMemPoolTrimTo")
#undef hipMemPoolTrimTo
#define hipMemPoolTrimTo cudaMemPoolTrimTo
#pragma push_macro("hipArrayDefault")
#undef hipArrayDefault
#define hipArrayDefault cudaArrayDefault
#pragma push_macro("hipArrayLayered")
#undef hipArrayLayered
#define hipArrayLayered cudaArrayLayered
#pragma push_macro("hipArraySurfaceLoadStore")
#undef hipArraySurfaceLoadStore
#define hipArraySurfaceLoadStore cudaArraySurfaceLoadStore
#pragma push_macro("hipArrayCubemap")
#undef hipArrayCubemap
#define hipArrayCubemap cudaArrayCubemap
#pragma push_macro("hipArrayTextureGather")
#undef hipArrayTextureGather
#define hipArrayTextureGather cudaArrayTextureGather
#pragma push_macro("hipChannelFormatKind")
#undef hipChannelFormatKind
#define hipChannelFormatKind cudaChannelFormatKind
#pragma push_macro("hipChannelFormatKindSigned")
#undef hipChannelFormatKindSigned
#define hipChannelFormatKindSigned cudaChannelFormatKindSigned
#pragma push_macro("hipChannelFormatKindUnsigned")
#undef hipChannelFormatKindUnsigned
#define hipChannelFormatKindUnsigned cudaChannelFormatKindUnsigned
#pragma push_macro("hipChannelFormatKindFloat")
#undef hipChannelFormatKindFloat
#define hipChannelFormatKindFloat cudaChannelFormatKindFloat
#pragma push_macro("hipChannelFormatKindNone")
#undef hipChannelFormatKindNone
#define hipChannelFormatKindNone cudaChannelFormatKindNone
#pragma push_macro("hipChannelFormatDesc")
#undef hipChannelFormatDesc
#define hipChannelFormatDesc cudaChannelFormatDesc
#pragma push_macro("hipMipmappedArray")
#undef hipMipmappedArray
#define hipMipmappedArray cudaMipmappedArray
#pragma push_macro("hipMipmappedArray_t")
#undef hipMipmappedArray_t
#define hipMipmappedArray_t cudaMipmappedArray_t
#pragma push_macro("hipMipmappedArray_const_t")
#undef hipMipmappedArray_const_t
#define hipMipmappedArray_const_t cudaMipmappedArray_const_t
#pragma push_macro("hipArrayGetInfo")
#undef hipArrayGetInfo
#define hipArrayGetInfo cudaArrayGetInfo
#pragma push_macro("hipCreateChannelDesc")
#undef hipCreateChannelDesc
#define hipCreateChannelDesc cudaCreateChannelDesc
#pragma push_macro("hipFreeArray")
#undef hipFreeArray
#define hipFreeArray cudaFreeArray
#pragma push_macro("hipFreeMipmappedArray")
#undef hipFreeMipmappedArray
#define hipFreeMipmappedArray cudaFreeMipmappedArray
#pragma push_macro("hipGetChannelDesc")
#undef hipGetChannelDesc
#define hipGetChannelDesc cudaGetChannelDesc
#pragma push_macro("hipGetMipmappedArrayLevel")
#undef hipGetMipmappedArrayLevel
#define hipGetMipmappedArrayLevel cudaGetMipmappedArrayLevel
#pragma push_macro("hipMalloc3DArray")
#undef hipMalloc3DArray
#define hipMalloc3DArray cudaMalloc3DArray
#pragma push_macro("hipMallocArray")
#undef hipMallocArray
#define hipMallocArray cudaMallocArray
#pragma push_macro("hipMallocMipmappedArray")
#undef hipMallocMipmappedArray
#define hipMallocMipmappedArray cudaMallocMipmappedArray
#pragma push_macro("hipMemcpyKind")
#undef hipMemcpyKind
#define hipMemcpyKind cudaMemcpyKind
#pragma push_macro("hipMemcpyHostToHost")
#undef hipMemcpyHostToHost
#define hipMemcpyHostToHost cudaMemcpyHostToHost
#pragma push_macro("hipMemcpyHostToDevice")
#undef hipMemcpyHostToDevice
#define hipMemcpyHostToDevice cudaMemcpyHostToDevice
#pragma push_macro("hipMemcpyDeviceToHost")
#undef hipMemcpyDeviceToHost
#define hipMemcpyDeviceToHost cudaMemcpyDeviceToHost
#pragma push_macro("hipMemcpyDeviceToDevice")
#undef hipMemcpyDeviceToDevice
#define hipMemcpyDeviceToDevice cudaMemcpyDeviceToDevice
#pragma push_macro("hipMemcpyDefault")
#undef hipMemcpyDefault
#define hipMemcpyDefault cudaMemcpyDefault
#pragma push_macro("hipMemcpyDeviceToDeviceNoCU")
#undef hipMemcpyDeviceToDeviceNoCU
#define hipMemcpyDeviceToDeviceNoCU ((cudaMemcpyKind)(1024))
#pragma push_macro("hipMemcpy3DParms")
#undef hipMemcpy3DParms
#define hipMemcpy3DParms cudaMemcpy3DParms
#pragma push_macro("hipMemcpyFlags")
#undef hipMemcpyFlags
#define hipMemcpyFlags cudaMemcpyFlags
#pragma push_macro("hipMemcpyFlagDefault")
#undef hipMemcpyFlagDefault
#define hipMemcpyFlagDefault cudaMemcpyFlagDefault
#pragma push_macro("hipMemcpyFlagPreferOverlapWithCompute")
#undef hipMemcpyFlagPreferOverlapWithCompute
#define hipMemcpyFlagPreferOverlapWithCompute cudaMemcpyFlagPreferOverlapWithCompute
#pragma push_macro("hipMemcpySrcAccessOrder")
#undef hipMemcpySrcAccessOrder
#define hipMemcpySrcAccessOrder cudaMemcpySrcAccessOrder
#pragma push_macro("hipMemcpySrcAccessOrderInvalid")
#undef hipMemcpySrcAccessOrderInvalid
#define hipMemcpySrcAccessOrderInvalid cudaMemcpySrcAccessOrderInvalid
#pragma push_macro("hipMemcpySrcAccessOrderStream")
#undef hipMemcpySrcAccessOrderStream
#define hipMemcpySrcAccessOrderStream cudaMemcpySrcAccessOrderStream
#pragma push_macro("hipMemcpySrcAccessOrderDuringApiCall")
#undef hipMemcpySrcAccessOrderDuringApiCall
#define hipMemcpySrcAccessOrderDuringApiCall cudaMemcpySrcAccessOrderDuringApiCall
#pragma push_macro("hipMemcpySrcAccessOrderAny")
#undef hipMemcpySrcAccessOrderAny
#define hipMemcpySrcAccessOrderAny cudaMemcpySrcAccessOrderAny
#pragma push_macro("hipMemcpySrcAccessOrderMax")
#undef hipMemcpySrcAccessOrderMax
#define hipMemcpySrcAccessOrderMax cudaMemcpySrcAccessOrderMax
#pragma push_macro("hipMemcpyAttributes")
#undef hipMemcpyAttributes
#define hipMemcpyAttributes cudaMemcpyAttributes
#pragma push_macro("hipMemcpy3DOperandType")
#undef hipMemcpy3DOperandType
#define hipMemcpy3DOperandType cudaMemcpy3DOperandType
#pragma push_macro("hipMemcpyOperandTypePointer")
#undef hipMemcpyOperandTypePointer
#define hipMemcpyOperandTypePointer cudaMemcpyOperandTypePointer
#pragma push_macro("hipMemcpyOperandTypeArray")
#undef hipMemcpyOperandTypeArray
#define hipMemcpyOperandTypeArray cudaMemcpyOperandTypeArray
#pragma push_macro("hipMemcpyOperandTypeMax")
#undef hipMemcpyOperandTypeMax
#define hipMemcpyOperandTypeMax cudaMemcpyOperandTypeMax
#pragma push_macro("hipOffset3D")
#undef hipOffset3D
#define hipOffset3D cudaOffset3D
#pragma push_macro("hipMemcpy3DOperand")
#undef hipMemcpy3DOperand
#define hipMemcpy3DOperand cudaMemcpy3DOperand
#pragma push_macro("hipMemcpy3DBatchOp")
#undef hipMemcpy3DBatchOp
#define hipMemcpy3DBatchOp cudaMemcpy3DBatchOp
#pragma push_macro("hipMemcpy3DPeerParms")
#undef hipMemcpy3DPeerParms
#define hipMemcpy3DPeerParms cudaMemcpy3DPeerParms
#pragma push_macro("hipMemcpy")
#undef hipMemcpy
#define hipMemcpy cudaMemcpy
#pragma push_macro("hipMemcpy2D")
#undef hipMemcpy2D
#define hipMemcpy2D cudaMemcpy2D
#pragma push_macro("hipMemcpy2DArrayToArray")
#undef hipMemcpy2DArrayToArray
#define hipMemcpy2DArrayToArray cudaMemcpy2DArrayToArray
#pragma push_macro("hipMemcpy2DAsync")
#undef hipMemcpy2DAsync
#define hipMemcpy2DAsync cudaMemcpy2DAsync
#pragma push_macro("hipMemcpy2DFromArray")
#undef hipMemcpy2DFromArray
#define hipMemcpy2DFromArray cudaMemcpy2DFromArray
#pragma push_macro("hipMemcpy2DFromArrayAsync")
#undef hipMemcpy2DFromArrayAsync
#define hipMemcpy2DFromArrayAsync cudaMemcpy2DFromArrayAsync
#pragma push_macro("hipMemcpy2DToArray")
#undef hipMemcpy2DToArray
#define hipMemcpy2DToArray cudaMemcpy2DToArray
#pragma push_macro("hipMemcpy2DToArrayAsync")
#undef hipMemcpy2DToArrayAsync
#define hipMemcpy2DToArrayAsync cudaMemcpy2DToArrayAsync
#pragma push_macro("hipMemcpy3D")
#undef hipMemcpy3D
#define hipMemcpy3D cudaMemcpy3D
#pragma push_macro("hipMemcpy3DAsync")
#undef hipMemcpy3DAsync
#define hipMemcpy3DAsync cudaMemcpy3DAsync
#pragma push_macro("hipMemcpy3DBatchAsync")
#undef hipMemcpy3DBatchAsync
#define hipMemcpy3DBatchAsync cudaMemcpy3DBatchAsync
#pragma push_macro("hipMemcpy3DPeer")
#undef hipMemcpy3DPeer
#define hipMemcpy3DPeer cudaMemcpy3DPeer
#pragma push_macro("hipMemcpy3DPeerAsync")
#undef hipMemcpy3DPeerAsync
#define hipMemcpy3DPeerAsync cudaMemcpy3DPeerAsync
#pragma push_macro("hipMemcpyAsync")
#undef hipMemcpyAsync
#define hipMemcpyAsync cudaMemcpyAsync
#pragma push_macro("hipMemcpyBatchAsync")
#undef hipMemcpyBatchAsync
#define hipMemcpyBatchAsync cudaMemcpyBatchAsync
#pragma push_macro("hipMemcpyFromArray")
#undef hipMemcpyFromArray
#define hipMemcpyFromArray cudaMemcpyFromArray
#pragma push_macro("hipMemcpyFromSymbol")
#undef hipMemcpyFromSymbol
#define hipMemcpyFromSymbol cudaMemcpyFromSymbol
#pragma push_macro("hipMemcpyFromSymbolAsync")
#undef hipMemcpyFromSymbolAsync
#define hipMemcpyFromSymbolAsync cudaMemcpyFromSymbolAsync
#pragma push_macro("hipMemcpyPeer")
#undef hipMemcpyPeer
#define hipMemcpyPeer cudaMemcpyPeer
#pragma push_macro("hipMemcpyPeerAsync")
#undef hipMemcpyPeerAsync
#define hipMemcpyPeerAsync cudaMemcpyPeerAsync
#pragma push_macro("hipMemcpyToArray")
#undef hipMemcpyToArray
#define hipMemcpyToArray cudaMemcpyToArray
#pragma push_macro("hipMemcpyToSymbol")
#undef hipMemcpyToSymbol
#define hipMemcpyToSymbol cudaMemcpyToSymbol
#pragma push_macro("hipMemcpyToSymbolAsync")
#undef hipMemcpyToSymbolAsync
#define hipMemcpyToSymbolAsync cudaMemcpyToSymbolAsync
#pragma push_macro("hipMemset")
#undef hipMemset
#define hipMemset cudaMemset
#pragma push_macro("hipMemset2D")
#undef hipMemset2D
#define hipMemset2D cudaMemset2D
#pragma push_macro("hipMemset2DAsync")
#undef hipMemset2DAsync
#define hipMemset2DAsync cudaMemset2DAsync
#pragma push_macro("hipMemset3D")
#undef hipMemset3D
#define hipMemset3D cudaMemset3D
#pragma push_macro("hipMemset3DAsync")
#undef hipMemset3DAsync
#define hipMemset3DAsync cudaMemset3DAsync
#pragma push_macro("hipMemsetAsync")
#undef hipMemsetAsync
#define hipMemsetAsync cudaMemsetAsync
#pragma push_macro("hipStreamDefault")
#undef hipStreamDefault
#define hipStreamDefault cudaStreamDefault
#pragma push_macro("hipStreamNonBlocking")
#undef hipStreamNonBlocking
#define hipStreamNonBlocking cudaStreamNonBlocking
#pragma push_macro("hipStreamPerThread")
#undef hipStreamPerThread
#define hipStreamPerThread cudaStreamPerThread
#pragma push_macro("hipStreamLegacy")
#undef hipStreamLegacy
#define hipStreamLegacy cudaStreamLegacy
#pragma push_macro("hipStreamCallback_t")
#undef hipStreamCallback_t
#define hipStreamCallback_t cudaStreamCallback_t
#pragma push_macro("hipLaunchHostFunc")
#undef hipLaunchHostFunc
#define hipLaunchHostFunc cudaLaunchHostFunc
#pragma push_macro("hipStreamAddCallback")
#undef hipStreamAddCallback
#define hipStreamAddCallback cudaStreamAddCallback
#pragma push_macro("hipStreamCreate")
#undef hipStreamCreate
#define hipStreamCreate cudaStreamCreate
#pragma push_macro("hipStreamCreateWithFlags")
#undef hipStreamCreateWithFlags
#define hipStreamCreateWithFlags cudaStreamCreateWithFlags
#pragma push_macro("hipStreamCreateWithPriority")
#undef hipStreamCreateWithPriority
#define hipStreamCreateWithPriority cudaStreamCreateWithPriority
#pragma push_macro("hipStreamDestroy")
#undef hipStreamDestroy
#define hipStreamDestroy cudaStreamDestroy
#pragma push_macro("hipStreamGetDevice")
#undef hipStreamGetDevice
#define hipStreamGetDevice cudaStreamGetDevice
#pragma push_macro("hipStreamGetFlags")
#undef hipStreamGetFlags
#define hipStreamGetFlags cudaStreamGetFlags
#pragma push_macro("hipStreamGetId")
#undef hipStreamGetId
#define hipStreamGetId cudaStreamGetId
#pragma push_macro("hipStreamGetPriority")
#undef hipStreamGetPriority
#define hipStreamGetPriority cudaStreamGetPriority
#pragma push_macro("hipStreamQuery")
#undef hipStreamQuery
#define hipStreamQuery cudaStreamQuery
#pragma push_macro("hipStreamSynchronize")
#undef hipStreamSynchronize
#define hipStreamSynchronize cudaStreamSynchronize
#pragma push_macro("hipStreamWaitEvent")
#undef hipStreamWaitEvent
#define hipStreamWaitEvent cudaStreamWaitEvent
#pragma push_macro("hipEventDefault")
#undef hipEventDefault
#define hipEventDefault cudaEventDefault
#pragma push_macro("hipEventBlockingSync")
#undef hipEventBlockingSync
#define hipEventBlockingSync cudaEventBlockingSync
#pragma push_macro("hipEventDisableTiming")
#undef hipEventDisableTiming
#define hipEventDisableTiming cudaEventDisableTiming
#pragma push_macro("hipEventInterprocess")
#undef hipEventInterprocess
#define hipEventInterprocess cudaEventInterprocess
#pragma push_macro("hipEventRecordDefault")
#undef hipEventRecordDefault
#define hipEventRecordDefault cudaEventRecordDefault
#pragma push_macro("hipEventRecordExternal")
#undef hipEventRecordExternal
#define hipEventRecordExternal cudaEventRecordExternal
#pragma push_macro("hipEventWaitDefault")
#undef hipEventWaitDefault
#define hipEventWaitDefault cudaEventWaitDefault
#pragma push_macro("hipEventWaitExternal")
#undef hipEventWaitExternal
#define hipEventWaitExternal cudaEventWaitExternal
#pragma push_macro("hipEventCreate")
#undef hipEventCreate
#define hipEventCreate cudaEventCreate
#pragma push_macro("hipEventCreateWithFlags")
#undef hipEventCreateWithFlags
#define hipEventCreateWithFlags cudaEventCreateWithFlags
#pragma push_macro("hipEventDestroy")
#undef hipEventDestroy
#define hipEventDestroy cudaEventDestroy
#pragma push_macro("hipEventElapsedTime")
#undef hipEventElapsedTime
#define hipEventElapsedTime cudaEventElapsedTime
#pragma push_macro("hipEventQuery")
#undef hipEventQuery
#define hipEventQuery cudaEventQuery
#pragma push_macro("hipEventRecord")
#undef hipEventRecord
#define hipEventRecord cudaEventRecord
#pragma push_macro("hipEventRecordWithFlags")
#undef hipEventRecordWithFlags
#define hipEventRecordWithFlags cudaEventRecordWithFlags
#pragma push_macro("hipEventSynchronize")
#undef hipEventSynchronize
#define hipEventSynchronize cudaEventSynchronize
#pragma push_macro("hipFuncAttributes")
#undef hipFuncAttributes
#define hipFuncAttributes cudaFuncAttributes
#pragma push_macro("hipFuncAttribute")
#undef hipFuncAttribute
#define hipFuncAttribute cudaFuncAttribute
#pragma push_macro("hipFuncAttributeMaxDynamicSharedMemorySize")
#undef hipFuncAttributeMaxDynamicSharedMemorySize
#define hipFuncAttributeMaxDynamicSharedMemorySize cudaFuncAttributeMaxDynamicSharedMemorySize
#pragma push_macro("hipFuncAttributePreferredSharedMemoryCarveout")
#undef hipFuncAttributePreferredSharedMemoryCarveout
#define hipFuncAttributePreferredSharedMemoryCarveout cudaFuncAttributePreferredSharedMemoryCarveout
#pragma push_macro("hipFuncAttributeMax")
#undef hipFuncAttributeMax
#define hipFuncAttributeMax cudaFuncAttributeMax
#pragma push_macro("hipFuncGetAttributes")
#undef hipFuncGetAttributes
#define hipFuncGetAttributes cudaFuncGetAttributes
#pragma push_macro("hipFuncSetAttribute")
#undef hipFuncSetAttribute
#define hipFuncSetAttribute cudaFuncSetAttribute
#pragma push_macro("hipFuncSetCacheConfig")
#undef hipFuncSetCacheConfig
#define hipFuncSetCacheConfig cudaFuncSetCacheConfig
#pragma push_macro("hipFuncSetSharedMemConfig")
#undef hipFuncSetSharedMemConfig
#define hipFuncSetSharedMemConfig cudaFuncSetSharedMemConfig
#pragma push_macro("hipGetFuncBySymbol")
#undef hipGetFuncBySymbol
#define hipGetFuncBySymbol cudaGetFuncBySymbol
#pragma push_macro("hipGetSymbolAddress")
#undef hipGetSymbolAddress
#define hipGetSymbolAddress cudaGetSymbolAddress
#pragma push_macro("hipGetSymbolSize")
#undef hipGetSymbolSize
#define hipGetSymbolSize cudaGetSymbolSize
#pragma push_macro("hipLibraryEnumerateKernels")
#undef hipLibraryEnumerateKernels
#define hipLibraryEnumerateKernels cudaLibraryEnumerateKernels
#pragma push_macro("hipLibraryGetKernel")
#undef hipLibraryGetKernel
#define hipLibraryGetKernel cudaLibraryGetKernel
#pragma push_macro("hipLibraryGetKernelCount")
#undef hipLibraryGetKernelCount
#define hipLibraryGetKernelCount cudaLibraryGetKernelCount
#pragma push_macro("hipLibraryLoadData")
#undef hipLibraryLoadData
#define hipLibraryLoadData cudaLibraryLoadData
#pragma push_macro("hipLibraryLoadFromFile")
#undef hipLibraryLoadFromFile
#define hipLibraryLoadFromFile cudaLibraryLoadFromFile
#pragma push_macro("hipLibraryUnload")
#undef hipLibraryUnload
#define hipLibraryUnload cudaLibraryUnload
#pragma push_macro("hipCooperativeLaunchMultiDeviceNoPreSync")
#undef hipCooperativeLaunchMultiDeviceNoPreSync
#define hipCooperativeLaunchMultiDeviceNoPreSync cudaCooperativeLaunchMultiDeviceNoPreSync
#pragma push_macro("hipCooperativeLaunchMultiDeviceNoPostSync")
#undef hipCooperativeLaunchMultiDeviceNoPostSync
#define hipCooperativeLaunchMultiDeviceNoPostSync cudaCooperativeLaunchMultiDeviceNoPostSync
#pragma push_macro("hipStreamAttrID")
#undef hipStreamAttrID
#define hipStreamAttrID cudaStreamAttrID
#pragma push_macro("hipStreamAttributeAccessPolicyWindow")
#undef hipStreamAttributeAccessPolicyWindow
#define hipStreamAttributeAccessPolicyWindow cudaStreamAttributeAccessPolicyWindow
#pragma push_macro("hipStreamAttributeSynchronizationPolicy")
#undef hipStreamAttributeSynchronizationPolicy
#define hipStreamAttributeSynchronizationPolicy cudaStreamAttributeSynchronizationPolicy
#pragma push_macro("hipStreamAttributeMemSyncDomainMap")
#undef hipStreamAttributeMemSyncDomainMap
#define hipStreamAttributeMemSyncDomainMap cudaStreamAttributeMemSyncDomainMap
#pragma push_macro("hipStreamAttributeMemSyncDomain")
#undef hipStreamAttributeMemSyncDomain
#define hipStreamAttributeMemSyncDomain cudaStreamAttributeMemSyncDomain
#pragma push_macro("hipStreamAttributePriority")
#undef hipStreamAttributePriority
#define hipStreamAttributePriority cudaStreamAttributePriority
#pragma push_macro("hipStreamAttrValue")
#undef hipStreamAttrValue
#define hipStreamAttrValue cudaStreamAttrValue
#pragma push_macro("hipLaunchParams")
#undef hipLaunchParams
#define hipLaunchParams cudaLaunchParams
#pragma push_macro("hipAccessProperty")
#undef hipAccessProperty
#define hipAccessProperty cudaAccessProperty
#pragma push_macro("hipAccessPropertyNormal")
#undef hipAccessPropertyNormal
#define hipAccessPropertyNormal cudaAccessPropertyNormal
#pragma push_macro("hipAccessPropertyStreaming")
#undef hipAccessPropertyStreaming
#define hipAccessPropertyStreaming cudaAccessPropertyStreaming
#pragma push_macro("hipAccessPropertyPersisting")
#undef hipAccessPropertyPersisting
#define hipAccessPropertyPersisting cudaAccessPropertyPersisting
#pragma push_macro("hipAccessPolicyWindow")
#undef hipAccessPolicyWindow
#define hipAccessPolicyWindow cudaAccessPolicyWindow
#pragma push_macro("hipLaunchMemSyncDomainMap")
#undef hipLaunchMemSyncDomainMap
#define hipLaunchMemSyncDomainMap cudaLaunchMemSyncDomainMap
#pragma push_macro("hipLaunchMemSyncDomain")
#undef hipLaunchMemSyncDomain
#define hipLaunchMemSyncDomain cudaLaunchMemSyncDomain
#pragma push_macro("hipLaunchMemSyncDomainDefault")
#undef hipLaunchMemSyncDomainDefault
#define hipLaunchMemSyncDomainDefault cudaLaunchMemSyncDomainDefault
#pragma push_macro("hipLaunchMemSyncDomainRemote")
#undef hipLaunchMemSyncDomainRemote
#define hipLaunchMemSyncDomainRemote cudaLaunchMemSyncDomainRemote
#pragma push_macro("hipSynchronizationPolicy")
#undef hipSynchronizationPolicy
#define hipSynchronizationPolicy cudaSynchronizationPolicy
#pragma push_macro("hipSyncPolicyAuto")
#undef hipSyncPolicyAuto
#define hipSyncPolicyAuto cudaSyncPolicyAuto
#pragma push_macro("hipSyncPolicySpin")
#undef hipSyncPolicySpin
#define hipSyncPolicySpin cudaSyncPolicySpin
#pragma push_macro("hipSyncPolicyYield")
#undef hipSyncPolicyYield
#define hipSyncPolicyYield cudaSyncPolicyYield
#pragma push_macro("hipSyncPolicyBlockingSync")
#undef hipSyncPolicyBlockingSync
#define hipSyncPolicyBlockingSync cudaSyncPolicyBlockingSync
#pragma push_macro("hipLaunchAttributeID")
#undef hipLaunchAttributeID
#define hipLaunchAttributeID cudaLaunchAttributeID
#pragma push_macro("hipLaunchAttributeAccessPolicyWindow")
#undef hipLaunchAttributeAccessPolicyWindow
#define hipLaunchAttributeAccessPolicyWindow cudaLaunchAttributeAccessPolicyWindow
#pragma push_macro("hipLaunchAttributeCooperative")
#undef hipLaunchAttributeCooperative
#define hipLaunchAttributeCooperative cudaLaunchAttributeCooperative
#pragma push_macro("hipLaunchAttributeSynchronizationPolicy")
#undef hipLaunchAttributeSynchronizationPolicy
#define hipLaunchAttributeSynchronizationPolicy cudaLaunchAttributeSynchronizationPolicy
#pragma push_macro("hipLaunchAttributePriority")
#undef hipLaunchAttributePriority
#define hipLaunchAttributePriority cudaLaunchAttributePriority
#pragma push_macro("hipLaunchAttributeMemSyncDomainMap")
#undef hipLaunchAttributeMemSyncDomainMap
#define hipLaunchAttributeMemSyncDomainMap cudaLaunchAttributeMemSyncDomainMap
#pragma push_macro("hipLaunchAttributeMemSyncDomain")
#undef hipLaunchAttributeMemSyncDomain
#define hipLaunchAttributeMemSyncDomain cudaLaunchAttributeMemSyncDomain
#pragma push_macro("hipLaunchAttributeMax")
#undef hipLaunchAttributeMax
#define hipLaunchAttributeMax ((cudaLaunchAttributeID)(11))
#pragma push_macro("hipLaunchAttributeValue")
#undef hipLaunchAttributeValue
#define hipLaunchAttributeValue cudaLaunchAttributeValue
#pragma push_macro("hipLaunchAttribute")
#undef hipLaunchAttribute
#define hipLaunchAttribute cudaLaunchAttribute
#pragma push_macro("hipLaunchConfig_t")
#undef hipLaunchConfig_t
#define hipLaunchConfig_t cudaLaunchConfig_t
#pragma push_macro("hipConfigureCall")
#undef hipConfigureCall
#define hipConfigureCall cudaConfigureCall
#pragma push_macro("hipLaunchByPtr")
#undef hipLaunchByPtr
#define hipLaunchByPtr cudaLaunch
#pragma push_macro("hipLaunchCooperativeKernel")
#undef hipLaunchCooperativeKernel
#define hipLaunchCooperativeKernel cudaLaunchCooperativeKernel
#pragma push_macro("hipLaunchCooperativeKernelMultiDevice")
#undef hipLaunchCooperativeKernelMultiDevice
#define hipLaunchCooperativeKernelMultiDevice cudaLaunchCooperativeKernelMultiDevice
#pragma push_macro("hipLaunchKernel")
#undef hipLaunchKernel
#define hipLaunchKernel cudaLaunchKernel
#pragma push_macro("hipLaunchKernelExC")
#undef hipLaunchKernelExC
#define hipLaunchKernelExC cudaLaunchKernelExC
#pragma push_macro("hipSetupArgument")
#undef hipSetupArgument
#define hipSetupArgument cudaSetupArgument
#pragma push_macro("hipStreamCopyAttributes")
#undef hipStreamCopyAttributes
#define hipStreamCopyAttributes cudaStreamCopyAttributes
#pragma push_macro("hipStreamGetAttribute")
#undef hipStreamGetAttribute
#define hipStreamGetAttribute cudaStreamGetAttribute
#pragma push_macro("hipStreamSetAttribute")
#undef hipStreamSetAttribute
#define hipStreamSetAttribute cudaStreamSetAttribute
#pragma push_macro("hipOccupancyDefault")
#undef hipOccupancyDefault
#define hipOccupancyDefault cudaOccupancyDefault
#pragma push_macro("hipOccupancyDisableCachingOverride")
#undef hipOccupancyDisableCachingOverride
#define hipOccupancyDisableCachingOverride cudaOccupancyDisableCachingOverride
#pragma push_macro("hipOccupancyAvailableDynamicSMemPerBlock")
#undef hipOccupancyAvailableDynamicSMemPerBlock
#define hipOccupancyAvailableDynamicSMemPerBlock cudaOccupancyAvailableDynamicSMemPerBlock
#pragma push_macro("hipOccupancyMaxActiveBlocksPerMultiprocessor")
#undef hipOccupancyMaxActiveBlocksPerMultiprocessor
#define hipOccupancyMaxActiveBlocksPerMultiprocessor cudaOccupancyMaxActiveBlocksPerMultiprocessor
#pragma push_macro("hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags")
#undef hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags
#define hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags
#pragma push_macro("hipOccupancyMaxPotentialBlockSize")
#undef hipOccupancyMaxPotentialBlockSize
#define hipOccupancyMaxPotentialBlockSize cudaOccupancyMaxPotentialBlockSize
#pragma push_macro("hipResourceType")
#undef hipResourceType
#define hipResourceType cudaResourceType
#pragma push_macro("hipResourceTypeArray")
#undef hipResourceTypeArray
#define hipResourceTypeArray cudaResourceTypeArray
#pragma push_macro("hipResourceTypeMipmappedArray")
#undef hipResourceTypeMipmappedArray
#define hipResourceTypeMipmappedArray cudaResourceTypeMipmappedArray
#pragma push_macro("hipResourceTypeLinear")
#undef hipResourceTypeLinear
#define hipResourceTypeLinear cudaResourceTypeLinear
#pragma push_macro("hipResourceTypePitch2D")
#undef hipResourceTypePitch2D
#define hipResourceTypePitch2D cudaResourceTypePitch2D
#pragma push_macro("hipResourceViewFormat")
#undef hipResourceViewFormat
#define hipResourceViewFormat cudaResourceViewFormat
#pragma push_macro("hipResViewFormatNone")
#undef hipResViewFormatNone
#define hipResViewFormatNone cudaResViewFormatNone
#pragma push_macro("hipResViewFormatUnsignedChar1")
#undef hipResViewFormatUnsignedChar1
#define hipResViewFormatUnsignedChar1 cudaResViewFormatUnsignedChar1
#pragma push_macro("hipResViewFormatUnsignedChar2")
#undef hipResViewFormatUnsignedChar2
#define hipResViewFormatUnsignedChar2 cudaResViewFormatUnsignedChar2
#pragma push_macro("hipResViewFormatUnsignedChar4")
#undef hipResViewFormatUnsignedChar4
#define hipResViewFormatUnsignedChar4 cudaResViewFormatUnsignedChar4
#pragma push_macro("hipResViewFormatSignedChar1")
#undef hipResViewFormatSignedChar1
#define hipResViewFormatSignedChar1 cudaResViewFormatSignedChar1
#pragma push_macro("hipResViewFormatSignedChar2")
#undef hipResViewFormatSignedChar2
#define hipResViewFormatSignedChar2 cudaResViewFormatSignedChar2
#pragma push_macro("hipResViewFormatSignedChar4")
#undef hipResViewFormatSignedChar4
#define hipResViewFormatSignedChar4 cudaResViewFormatSignedChar4
#pragma push_macro("hipResViewFormatUnsignedShort1")
#undef hipResViewFormatUnsignedShort1
#define hipResViewFormatUnsignedShort1 cudaResViewFormatUnsignedShort1
#pragma push_macro("hipResViewFormatUnsignedShort2")
#undef hipResViewFormatUnsignedShort2
#define hipResViewFormatUnsignedShort2 cudaResViewFormatUnsignedShort2
#pragma push_macro("hipResViewFormatUnsignedShort4")
#undef hipResViewFormatUnsignedShort4
#define hipResViewFormatUnsignedShort4 cudaResViewFormatUnsignedShort4
#pragma push_macro("hipResViewFormatSignedShort1")
#undef hipResViewFormatSignedShort1
#define hipResViewFormatSignedShort1 cudaResViewFormatSignedShort1
#pragma push_macro("hipResViewFormatSignedShort2")
#undef hipResViewFormatSignedShort2
#define hipResViewFormatSignedShort2 cudaResViewFormatSignedShort2
#pragma push_macro("hipResViewFormatSignedShort4")
#undef hipResViewFormatSignedShort4
#define hipResViewFormatSignedShort4 cudaResViewFormatSignedShort4
#pragma push_macro("hipResViewFormatUnsignedInt1")
#undef hipResViewFormatUnsignedInt1
#define hipResViewFormatUnsignedInt1 cudaResViewFormatUnsignedInt1
#pragma push_macro("hipResViewFormatUnsignedInt2")
#undef hipResViewFormatUnsignedInt2
#define hipResViewFormatUnsignedInt2 cudaResViewFormatUnsignedInt2
#pragma push_macro("hipResViewFormatUnsignedInt4")
#undef hipResViewFormatUnsignedInt4
#define hipResViewFormatUnsignedInt4 cudaResViewFormatUnsignedInt4
#pragma push_macro("hipResViewFormatSignedInt1")
#undef hipResViewFormatSignedInt1
#define hipResViewFormatSignedInt1 cudaResViewFormatSignedInt1
#pragma push_macro("hipResViewFormatSignedInt2")
#undef hipResViewFormatSignedInt2
#define hipResViewFormatSignedInt2 cudaResViewFormatSignedInt2
#pragma push_macro("hipResViewFormatSignedInt4")
#undef hipResViewFormatSignedInt4
#define hipResViewFormatSignedInt4 cudaResViewFormatSignedInt4
#pragma push_macro("hipResViewFormatHalf1")
#undef hipResViewFormatHalf1
#define hipResViewFormatHalf1 cudaResViewFormatHalf1
#pragma push_macro("hipResViewFormatHalf2")
#undef hipResViewFormatHalf2
#define hipResViewFormatHalf2 cudaResViewFormatHalf2
#pragma push_macro("hipResViewFormatHalf4")
#undef hipResViewFormatHalf4
#define hipResViewFormatHalf4 cudaResViewFormatHalf4
#pragma push_macro("hipResViewFormatFloat1")
#undef hipResViewFormatFloat1
#define hipResViewFormatFloat1 cudaResViewFormatFloat1
#pragma push_macro("hipResViewFormatFloat2")
#undef hipResViewFormatFloat2
#define hipResViewFormatFloat2 cudaResViewFormatFloat2
#pragma push_macro("hipResViewFormatFloat4")
#undef hipResViewFormatFloat4
#define hipResViewFormatFloat4 cudaResViewFormatFloat4
#pragma push_macro("hipResViewFormatUnsignedBlockCompressed1")
#undef hipResViewFormatUnsignedBlockCompressed1
#define hipResViewFormatUnsignedBlockCompressed1 cudaResViewFormatUnsignedBlockCompressed1
#pragma push_macro("hipResViewFormatUnsignedBlockCompressed2")
#undef hipResViewFormatUnsignedBlockCompressed2
#define hipResViewFormatUnsignedBlockCompressed2 cudaResViewFormatUnsignedBlockCompressed2
#pragma push_macro("hipResViewFormatUnsignedBlockCompressed3")
#undef hipResViewFormatUnsignedBlockCompressed3
#define hipResViewFormatUnsignedBlockCompressed3 cudaResViewFormatUnsignedBlockCompressed3
#pragma push_macro("hipResViewFormatUnsignedBlockCompressed4")
#undef hipResViewFormatUnsignedBlockCompressed4
#define hipResViewFormatUnsignedBlockCompressed4 cudaResViewFormatUnsignedBlockCompressed4
#pragma push_macro("hipResViewFormatSignedBlockCompressed4")
#undef hipResViewFormatSignedBlockCompressed4
#define hipResViewFormatSignedBlockCompressed4 cudaResViewFormatSignedBlockCompressed4
#pragma push_macro("hipResViewFormatUnsignedBlockCompressed5")
#undef hipResViewFormatUnsignedBlockCompressed5
#define hipResViewFormatUnsignedBlockCompressed5 cudaResViewFormatUnsignedBlockCompressed5
#pragma push_macro("hipResViewFormatSignedBlockCompressed5")
#undef hipResViewFormatSignedBlockCompressed5
#define hipResViewFormatSignedBlockCompressed5 cudaResViewFormatSignedBlockCompressed5
#pragma push_macro("hipResViewFormatUnsignedBlockCompressed6H")
#undef hipResViewFormatUnsignedBlockCompressed6H
#define hipResViewFormatUnsignedBlockCompressed6H cudaResViewFormatUnsignedBlockCompressed6H
#pragma push_macro("hipResViewFormatSignedBlockCompressed6H")
#undef hipResViewFormatSignedBlockCompressed6H
#define hipResViewFormatSignedBlockCompressed6H cudaResViewFormatSignedBlockCompressed6H
#pragma push_macro("hipResViewFormatUnsignedBlockCompressed7")
#undef hipResViewFormatUnsignedBlockCompressed7
#define hipResViewFormatUnsignedBlockCompressed7 cudaResViewFormatUnsignedBlockCompressed7
#pragma push_macro("hipResourceDesc")
#undef hipResourceDesc
#define hipResourceDesc cudaResourceDesc
#pragma push_macro("hipResourceViewDesc")
#undef hipResourceViewDesc
#define hipResourceViewDesc cudaResourceViewDesc
#pragma push_macro("hipTextureAddressMode")
#undef hipTextureAddressMode
#define hipTextureAddressMode cudaTextureAddressMode
#pragma push_macro("hipAddressModeWrap")
#undef hipAddressModeWrap
#define hipAddressModeWrap cudaAddressModeWrap
#pragma push_macro("hipAddressModeClamp")
#undef hipAddressModeClamp
#define hipAddressModeClamp cudaAddressModeClamp
#pragma push_macro("hipAddressModeMirror")
#undef hipAddressModeMirror
#define hipAddressModeMirror cudaAddressModeMirror
#pragma push_macro("hipAddressModeBorder")
#undef hipAddressModeBorder
#define hipAddressModeBorder cudaAddressModeBorder
#pragma push_macro("hipTextureFilterMode")
#undef hipTextureFilterMode
#define hipTextureFilterMode cudaTextureFilterMode
#pragma push_macro("hipFilterModePoint")
#undef hipFilterModePoint
#define hipFilterModePoint cudaFilterModePoint
#pragma push_macro("hipFilterModeLinear")
#undef hipFilterModeLinear
#define hipFilterModeLinear cudaFilterModeLinear
#pragma push_macro("hipTextureReadMode")
#undef hipTextureReadMode
#define hipTextureReadMode cudaTextureReadMode
#pragma push_macro("hipReadModeElementType")
#undef hipReadModeElementType
#define hipReadModeElementType cudaReadModeElementType
#pragma push_macro("hipReadModeNormalizedFloat")
#undef hipReadModeNormalizedFloat
#define hipReadModeNormalizedFloat cudaReadModeNormalizedFloat
#pragma push_macro("hipTextureDesc")
#undef hipTextureDesc
#define hipTextureDesc cudaTextureDesc
#pragma push_macro("hipSurfaceBoundaryMode")
#undef hipSurfaceBoundaryMode
#define hipSurfaceBoundaryMode cudaSurfaceBoundaryMode
#pragma push_macro("hipBoundaryModeZero")
#undef hipBoundaryModeZero
#define hipBoundaryModeZero cudaBoundaryModeZero
#pragma push_macro("hipBoundaryModeTrap")
#undef hipBoundaryModeTrap
#define hipBoundaryModeTrap cudaBoundaryModeTrap
#pragma push_macro("hipBoundaryModeClamp")
#undef hipBoundaryModeClamp
#define hipBoundaryModeClamp cudaBoundaryModeClamp
#pragma push_macro("hipCreateSurfaceObject")
#undef hipCreateSurfaceObject
#define hipCreateSurfaceObject cudaCreateSurfaceObject
#pragma push_macro("hipCreateTextureObject")
#undef hipCreateTextureObject
#define hipCreateTextureObject cudaCreateTextureObject
#pragma push_macro("hipDestroySurfaceObject")
#undef hipDestroySurfaceObject
#define hipDestroySurfaceObject cudaDestroySurfaceObject
#pragma push_macro("hipDestroyTextureObject")
#undef hipDestroyTextureObject
#define hipDestroyTextureObject cudaDestroyTextureObject
#pragma push_macro("hipDeviceGetTexture1DLinearMaxWidth")
#undef hipDeviceGetTexture1DLinearMaxWidth
#define hipDeviceGetTexture1DLinearMaxWidth cudaDeviceGetTexture1DLinearMaxWidth
#pragma push_macro("hipGetTextureObjectResourceDesc")
#undef hipGetTextureObjectResourceDesc
#define hipGetTextureObjectResourceDesc cudaGetTextureObjectResourceDesc
#pragma push_macro("hipGetTextureObjectResourceViewDesc")
#undef hipGetTextureObjectResourceViewDesc
#define hipGetTextureObjectResourceViewDesc cudaGetTextureObjectResourceViewDesc
#pragma push_macro("hipGetTextureObjectTextureDesc")
#undef hipGetTextureObjectTextureDesc
#define hipGetTextureObjectTextureDesc cudaGetTextureObjectTextureDesc
#pragma push_macro("hipTextureType1D")
#undef hipTextureType1D
#define hipTextureType1D cudaTextureType1D
#pragma push_macro("hipTextureType2D")
#undef hipTextureType2D
#define hipTextureType2D cudaTextureType2D
#pragma push_macro("hipTextureType3D")
#undef hipTextureType3D
#define hipTextureType3D cudaTextureType3D
#pragma push_macro("hipTextureTypeCubemap")
#undef hipTextureTypeCubemap
#define hipTextureTypeCubemap cudaTextureTypeCubemap
#pragma push_macro("hipTextureType1DLayered")
#undef hipTextureType1DLayered
#define hipTextureType1DLayered cudaTextureType1DLayered
#pragma push_macro("hipTextureType2DLayered")
#undef hipTextureType2DLayered
#define hipTextureType2DLayered cudaTextureType2DLayered
#pragma push_macro("hipTextureTypeCubemapLayered")
#undef hipTextureTypeCubemapLayered
#define hipTextureTypeCubemapLayered cudaTextureTypeCubemapLayered
#pragma push_macro("hipBindTexture")
#undef hipBindTexture
#define hipBindTexture cudaBindTexture
#pragma push_macro("hipBindTexture2D")
#undef hipBindTexture2D
#define hipBindTexture2D cudaBindTexture2D
#pragma push_macro("hipBindTextureToArray")
#undef hipBindTextureToArray
#define hipBindTextureToArray cudaBindTextureToArray
#pragma push_macro("hipBindTextureToMipmappedArray")
#undef hipBindTextureToMipmappedArray
#define hipBindTextureToMipmappedArray cudaBindTextureToMipmappedArray
#pragma push_macro("hipGetTextureAlignmentOffset")
#undef hipGetTextureAlignmentOffset
#define hipGetTextureAlignmentOffset cudaGetTextureAlignmentOffset
#pragma push_macro("hipGetTextureReference")
#undef hipGetTextureReference
#define hipGetTextureReference cudaGetTextureReference
#pragma push_macro("hipUnbindTexture")
#undef hipUnbindTexture
#define hipUnbindTexture cudaUnbindTexture
#pragma push_macro("hipIpcMemLazyEnablePeerAccess")
#undef hipIpcMemLazyEnablePeerAccess
#define hipIpcMemLazyEnablePeerAccess cudaIpcMemLazyEnablePeerAccess
#pragma push_macro("HIP_IPC_HANDLE_SIZE")
#undef HIP_IPC_HANDLE_SIZE
#define HIP_IPC_HANDLE_SIZE CUDA_IPC_HANDLE_SIZE
#pragma push_macro("hipExternalMemoryDedicated")
#undef hipExternalMemoryDedicated
#define hipExternalMemoryDedicated cudaExternalMemoryDedicated
#pragma push_macro("hipIpcMemHandle_t")
#undef hipIpcMemHandle_t
#define hipIpcMemHandle_t cudaIpcMemHandle_t
#pragma push_macro("hipIpcEventHandle_t")
#undef hipIpcEventHandle_t
#define hipIpcEventHandle_t cudaIpcEventHandle_t
#pragma push_macro("hipExternalMemoryHandleType")
#undef hipExternalMemoryHandleType
#define hipExternalMemoryHandleType cudaExternalMemoryHandleType
#pragma push_macro("hipExternalMemoryHandleTypeOpaqueFd")
#undef hipExternalMemoryHandleTypeOpaqueFd
#define hipExternalMemoryHandleTypeOpaqueFd cudaExternalMemoryHandleTypeOpaqueFd
#pragma push_macro("hipExternalMemoryHandleTypeOpaqueWin32")
#undef hipExternalMemoryHandleTypeOpaqueWin32
#define hipExternalMemoryHandleTypeOpaqueWin32 cudaExternalMemoryHandleTypeOpaqueWin32
#pragma push_macro("hipExternalMemoryHandleTypeOpaqueWin32Kmt")
#undef hipExternalMemoryHandleTypeOpaqueWin32Kmt
#define hipExternalMemoryHandleTypeOpaqueWin32Kmt cudaExternalMemoryHandleTypeOpaqueWin32Kmt
#pragma push_macro("hipExternalMemoryHandleTypeD3D12Heap")
#undef hipExternalMemoryHandleTypeD3D12Heap
#define hipExternalMemoryHandleTypeD3D12Heap cudaExternalMemoryHandleTypeD3D12Heap
#pragma push_macro("hipExternalMemoryHandleTypeD3D12Resource")
#undef hipExternalMemoryHandleTypeD3D12Resource
#define hipExternalMemoryHandleTypeD3D12Resource cudaExternalMemoryHandleTypeD3D12Resource
#pragma push_macro("hipExternalMemoryHandleTypeD3D11Resource")
#undef hipExternalMemoryHandleTypeD3D11Resource
#define hipExternalMemoryHandleTypeD3D11Resource cudaExternalMemoryHandleTypeD3D11Resource
#pragma push_macro("hipExternalMemoryHandleTypeD3D11ResourceKmt")
#undef hipExternalMemoryHandleTypeD3D11ResourceKmt
#define hipExternalMemoryHandleTypeD3D11ResourceKmt cudaExternalMemoryHandleTypeD3D11ResourceKmt
#pragma push_macro("hipExternalMemoryHandleTypeNvSciBuf")
#undef hipExternalMemoryHandleTypeNvSciBuf
#define hipExternalMemoryHandleTypeNvSciBuf cudaExternalMemoryHandleTypeNvSciBuf
#pragma push_macro("hipExternalMemoryHandleDesc")
#undef hipExternalMemoryHandleDesc
#define hipExternalMemoryHandleDesc cudaExternalMemoryHandleDesc
#pragma push_macro("hipExternalMemoryBufferDesc")
#undef hipExternalMemoryBufferDesc
#define hipExternalMemoryBufferDesc cudaExternalMemoryBufferDesc
#pragma push_macro("hipExternalMemoryMipmappedArrayDesc")
#undef hipExternalMemoryMipmappedArrayDesc
#define hipExternalMemoryMipmappedArrayDesc cudaExternalMemoryMipmappedArrayDesc
#pragma push_macro("hipExternalMemory_t")
#undef hipExternalMemory_t
#define hipExternalMemory_t cudaExternalMemory_t
#pragma push_macro("hipExternalSemaphoreHandleType")
#undef hipExternalSemaphoreHandleType
#define hipExternalSemaphoreHandleType cudaExternalSemaphoreHandleType
#pragma push_macro("hipExternalSemaphoreHandleTypeOpaqueFd")
#undef hipExternalSemaphoreHandleTypeOpaqueFd
#define hipExternalSemaphoreHandleTypeOpaqueFd cudaExternalSemaphoreHandleTypeOpaqueFd
#pragma push_macro("hipExternalSemaphoreHandleTypeOpaqueWin32")
#undef hipExternalSemaphoreHandleTypeOpaqueWin32
#define hipExternalSemaphoreHandleTypeOpaqueWin32 cudaExternalSemaphoreHandleTypeOpaqueWin32
#pragma push_macro("hipExternalSemaphoreHandleTypeOpaqueWin32Kmt")
#undef hipExternalSemaphoreHandleTypeOpaqueWin32Kmt
#define hipExternalSemaphoreHandleTypeOpaqueWin32Kmt cudaExternalSemaphoreHandleTypeOpaqueWin32Kmt
#pragma push_macro("hipExternalSemaphoreHandleTypeD3D12Fence")
#undef hipExternalSemaphoreHandleTypeD3D12Fence
#define hipExternalSemaphoreHandleTypeD3D12Fence cudaExternalSemaphoreHandleTypeD3D12Fence
#pragma push_macro("hipExternalSemaphoreHandleTypeD3D11Fence")
#undef hipExternalSemaphoreHandleTypeD3D11Fence
#define hipExternalSemaphoreHandleTypeD3D11Fence cudaExternalSemaphoreHandleTypeD3D11Fence
#pragma push_macro("hipExternalSemaphoreHandleTypeNvSciSync")
#undef hipExternalSemaphoreHandleTypeNvSciSync
#define hipExternalSemaphoreHandleTypeNvSciSync cudaExternalSemaphoreHandleTypeNvSciSync
#pragma push_macro("hipExternalSemaphoreHandleTypeKeyedMutex")
#undef hipExternalSemaphoreHandleTypeKeyedMutex
#define hipExternalSemaphoreHandleTypeKeyedMutex cudaExternalSemaphoreHandleTypeKeyedMutex
#pragma push_macro("hipExternalSemaphoreHandleTypeKeyedMutexKmt")
#undef hipExternalSemaphoreHandleTypeKeyedMutexKmt
#define hipExternalSemaphoreHandleTypeKeyedMutexKmt cudaExternalSemaphoreHandleTypeKeyedMutexKmt
#pragma push_macro("hipExternalSemaphoreHandleTypeTimelineSemaphoreFd")
#undef hipExternalSemaphoreHandleTypeTimelineSemaphoreFd
#define hipExternalSemaphoreHandleTypeTimelineSemaphoreFd cudaExternalSemaphoreHandleTypeTimelineSemaphoreFd
#pragma push_macro("hipExternalSemaphoreHandleTypeTimelineSemaphoreWin32")
#undef hipExternalSemaphoreHandleTypeTimelineSemaphoreWin32
#define hipExternalSemaphoreHandleTypeTimelineSemaphoreWin32 cudaExternalSemaphoreHandleTypeTimelineSemaphoreWin32
#pragma push_macro("hipExternalSemaphoreHandleDesc")
#undef hipExternalSemaphoreHandleDesc
#define hipExternalSemaphoreHandleDesc cudaExternalSemaphoreHandleDesc
#pragma push_macro("hipExternalSemaphore_t")
#undef hipExternalSemaphore_t
#define hipExternalSemaphore_t cudaExternalSemaphore_t
#pragma push_macro("hipExternalSemaphoreSignalParams")
#undef hipExternalSemaphoreSignalParams
#define hipExternalSemaphoreSignalParams cudaExternalSemaphoreSignalParams
#pragma push_macro("hipExternalSemaphoreWaitParams")
#undef hipExternalSemaphoreWaitParams
#define hipExternalSemaphoreWaitParams cudaExternalSemaphoreWaitParams
#pragma push_macro("hipGraphicsRegisterFlags")
#undef hipGraphicsRegisterFlags
#define hipGraphicsRegisterFlags cudaGraphicsRegisterFlags
#pragma push_macro("hipGraphicsRegisterFlagsNone")
#undef hipGraphicsRegisterFlagsNone
#define hipGraphicsRegisterFlagsNone cudaGraphicsRegisterFlagsNone
#pragma push_macro("hipGraphicsRegisterFlagsReadOnly")
#undef hipGraphicsRegisterFlagsReadOnly
#define hipGraphicsRegisterFlagsReadOnly cudaGraphicsRegisterFlagsReadOnly
#pragma push_macro("hipGraphicsRegisterFlagsWriteDiscard")
#undef hipGraphicsRegisterFlagsWriteDiscard
#define hipGraphicsRegisterFlagsWriteDiscard cudaGraphicsRegisterFlagsWriteDiscard
#pragma push_macro("hipGraphicsRegisterFlagsSurfaceLoadStore")
#undef hipGraphicsRegisterFlagsSurfaceLoadStore
#define hipGraphicsRegisterFlagsSurfaceLoadStore cudaGraphicsRegisterFlagsSurfaceLoadStore
#pragma push_macro("hipGraphicsRegisterFlagsTextureGather")
#undef hipGraphicsRegisterFlagsTextureGather
#define hipGraphicsRegisterFlagsTextureGather cudaGraphicsRegisterFlagsTextureGather
#pragma push_macro("hipGLDeviceList")
#undef hipGLDeviceList
#define hipGLDeviceList cudaGLDeviceList
#pragma push_macro("hipGLDeviceListAll")
#undef hipGLDeviceListAll
#define hipGLDeviceListAll cudaGLDeviceListAll
#pragma push_macro("hipGLDeviceListCurrentFrame")
#undef hipGLDeviceListCurrentFrame
#define hipGLDeviceListCurrentFrame cudaGLDeviceListCurrentFrame
#pragma push_macro("hipGLDeviceListNextFrame")
#undef hipGLDeviceListNextFrame
#define hipGLDeviceListNextFrame cudaGLDeviceListNextFrame
#pragma push_macro("hipDestroyExternalMemory")
#undef hipDestroyExternalMemory
#define hipDestroyExternalMemory cudaDestroyExternalMemory
#pragma push_macro("hipDestroyExternalSemaphore")
#undef hipDestroyExternalSemaphore
#define hipDestroyExternalSemaphore cudaDestroyExternalSemaphore
#pragma push_macro("hipExternalMemoryGetMappedBuffer")
#undef hipExternalMemoryGetMappedBuffer
#define hipExternalMemoryGetMappedBuffer cudaExternalMemoryGetMappedBuffer
#pragma push_macro("hipExternalMemoryGetMappedMipmappedArray")
#undef hipExternalMemoryGetMappedMipmappedArray
#define hipExternalMemoryGetMappedMipmappedArray cudaExternalMemoryGetMappedMipmappedArray
#pragma push_macro("hipGLGetDevices")
#undef hipGLGetDevices
#define hipGLGetDevices cudaGLGetDevices
#pragma push_macro("hipGraphicsGLRegisterBuffer")
#undef hipGraphicsGLRegisterBuffer
#define hipGraphicsGLRegisterBuffer cudaGraphicsGLRegisterBuffer
#pragma push_macro("hipGraphicsGLRegisterImage")
#undef hipGraphicsGLRegisterImage
#define hipGraphicsGLRegisterImage cudaGraphicsGLRegisterImage
#pragma push_macro("hipGraphicsMapResources")
#undef hipGraphicsMapResources
#define hipGraphicsMapResources cudaGraphicsMapResources
#pragma push_macro("hipGraphicsResourceGetMappedPointer")
#undef hipGraphicsResourceGetMappedPointer
#define hipGraphicsResourceGetMappedPointer cudaGraphicsResourceGetMappedPointer
#pragma push_macro("hipGraphicsSubResourceGetMappedArray")
#undef hipGraphicsSubResourceGetMappedArray
#define hipGraphicsSubResourceGetMappedArray cudaGraphicsSubResourceGetMappedArray
#pragma push_macro("hipGraphicsUnmapResources")
#undef hipGraphicsUnmapResources
#define hipGraphicsUnmapResources cudaGraphicsUnmapResources
#pragma push_macro("hipGraphicsUnregisterResource")
#undef hipGraphicsUnregisterResource
#define hipGraphicsUnregisterResource cudaGraphicsUnregisterResource
#pragma push_macro("hipImportExternalMemory")
#undef hipImportExternalMemory
#define hipImportExternalMemory cudaImportExternalMemory
#pragma push_macro("hipImportExternalSemaphore")
#undef hipImportExternalSemaphore
#define hipImportExternalSemaphore cudaImportExternalSemaphore
#pragma push_macro("hipIpcCloseMemHandle")
#undef hipIpcCloseMemHandle
#define hipIpcCloseMemHandle cudaIpcCloseMemHandle
#pragma push_macro("hipIpcGetEventHandle")
#undef hipIpcGetEventHandle
#define hipIpcGetEventHandle cudaIpcGetEventHandle
#pragma push_macro("hipIpcGetMemHandle")
#undef hipIpcGetMemHandle
#define hipIpcGetMemHandle cudaIpcGetMemHandle
#pragma push_macro("hipIpcOpenEventHandle")
#undef hipIpcOpenEventHandle
#define hipIpcOpenEventHandle cudaIpcOpenEventHandle
#pragma push_macro("hipIpcOpenMemHandle")
#undef hipIpcOpenMemHandle
#define hipIpcOpenMemHandle cudaIpcOpenMemHandle
#pragma push_macro("hipSignalExternalSemaphoresAsync")
#undef hipSignalExternalSemaphoresAsync
#define hipSignalExternalSemaphoresAsync cudaSignalExternalSemaphoresAsync
#pragma push_macro("hipWaitExternalSemaphoresAsync")
#undef hipWaitExternalSemaphoresAsync
#define hipWaitExternalSemaphoresAsync cudaWaitExternalSemaphoresAsync
#pragma push_macro("hipGraphNodeType")
#undef hipGraphNodeType
#define hipGraphNodeType cudaGraphNodeType
#pragma push_macro("hipGraphNodeTypeKernel")
#undef hipGraphNodeTypeKernel
#define hipGraphNodeTypeKernel cudaGraphNodeTypeKernel
#pragma push_macro("hipGraphNodeTypeMemcpy")
#undef hipGraphNodeTypeMemcpy
#define hipGraphNodeTypeMemcpy cudaGraphNodeTypeMemcpy
#pragma push_macro("hipGraphNodeTypeMemset")
#undef hipGraphNodeTypeMemset
#define hipGraphNodeTypeMemset cudaGraphNodeTypeMemset
#pragma push_macro("hipGraphNodeTypeHost")
#undef hipGraphNodeTypeHost
#define hipGraphNodeTypeHost cudaGraphNodeTypeHost
#pragma push_macro("hipGraphNodeTypeGraph")
#undef hipGraphNodeTypeGraph
#define hipGraphNodeTypeGraph cudaGraphNodeTypeGraph
#pragma push_macro("hipGraphNodeTypeEmpty")
#undef hipGraphNodeTypeEmpty
#define hipGraphNodeTypeEmpty cudaGraphNodeTypeEmpty
#pragma push_macro("hipGraphNodeTypeWaitEvent")
#undef hipGraphNodeTypeWaitEvent
#define hipGraphNodeTypeWaitEvent cudaGraphNodeTypeWaitEvent
#pragma push_macro("hipGraphNodeTypeEventRecord")
#undef hipGraphNodeTypeEventRecord
#define hipGraphNodeTypeEventRecord cudaGraphNodeTypeEventRecord
#pragma push_macro("hipGraphNodeTypeExtSemaphoreSignal")
#undef hipGraphNodeTypeExtSemaphoreSignal
#define hipGraphNodeTypeExtSemaphoreSignal cudaGraphNodeTypeExtSemaphoreSignal
#pragma push_macro("hipGraphNodeTypeExtSemaphoreWait")
#undef hipGraphNodeTypeExtSemaphoreWait
#define hipGraphNodeTypeExtSemaphoreWait cudaGraphNodeTypeExtSemaphoreWait
#pragma push_macro("hipGraphNodeTypeMemAlloc")
#undef hipGraphNodeTypeMemAlloc
#define hipGraphNodeTypeMemAlloc cudaGraphNodeTypeMemAlloc
#pragma push_macro("hipGraphNodeTypeMemFree")
#undef hipGraphNodeTypeMemFree
#define hipGraphNodeTypeMemFree cudaGraphNodeTypeMemFree
#pragma push_macro("hipGraphNodeTypeMemcpyFromSymbol")
#undef hipGraphNodeTypeMemcpyFromSymbol
#define hipGraphNodeTypeMemcpyFromSymbol ((cudaGraphNodeType)(12))
#pragma push_macro("hipGraphNodeTypeMemcpyToSymbol")
#undef hipGraphNodeTypeMemcpyToSymbol
#define hipGraphNodeTypeMemcpyToSymbol ((cudaGraphNodeType)(13))
#pragma push_macro("hipGraphNodeTypeBatchMemOp")
#undef hipGraphNodeTypeBatchMemOp
#define hipGraphNodeTypeBatchMemOp ((cudaGraphNodeType)(14))
#pragma push_macro("hipGraphNodeTypeCount")
#undef hipGraphNodeTypeCount
#define hipGraphNodeTypeCount cudaGraphNodeTypeCount
#pragma push_macro("hipGraphExecUpdateResult")
#undef hipGraphExecUpdateResult
#define hipGraphExecUpdateResult cudaGraphExecUpdateResult
#pragma push_macro("hipGraphExecUpdateSuccess")
#undef hipGraphExecUpdateSuccess
#define hipGraphExecUpdateSuccess cudaGraphExecUpdateSuccess
#pragma push_macro("hipGraphExecUpdateError")
#undef hipGraphExecUpdateError
#define hipGraphExecUpdateError cudaGraphExecUpdateError
#pragma push_macro("hipGraphExecUpdateErrorTopologyChanged")
#undef hipGraphExecUpdateErrorTopologyChanged
#define hipGraphExecUpdateErrorTopologyChanged cudaGraphExecUpdateErrorTopologyChanged
#pragma push_macro("hipGraphExecUpdateErrorNodeTypeChanged")
#undef hipGraphExecUpdateErrorNodeTypeChanged
#define hipGraphExecUpdateErrorNodeTypeChanged cudaGraphExecUpdateErrorNodeTypeChanged
#pragma push_macro("hipGraphExecUpdateErrorFunctionChanged")
#undef hipGraphExecUpdateErrorFunctionChanged
#define hipGraphExecUpdateErrorFunctionChanged cudaGraphExecUpdateErrorFunctionChanged
#pragma push_macro("hipGraphExecUpdateErrorParametersChanged")
#undef hipGraphExecUpdateErrorParametersChanged
#define hipGraphExecUpdateErrorParametersChanged cudaGraphExecUpdateErrorParametersChanged
#pragma push_macro("hipGraphExecUpdateErrorNotSupported")
#undef hipGraphExecUpdateErrorNotSupported
#define hipGraphExecUpdateErrorNotSupported cudaGraphExecUpdateErrorNotSupported
#pragma push_macro("hipGraphExecUpdateErrorUnsupportedFunctionChange")
#undef hipGraphExecUpdateErrorUnsupportedFunctionChange
#define hipGraphExecUpdateErrorUnsupportedFunctionChange cudaGraphExecUpdateErrorUnsupportedFunctionChange
#pragma push_macro("hipStreamCaptureMode")
#undef hipStreamCaptureMode
#define hipStreamCaptureMode cudaStreamCaptureMode
#pragma push_macro("hipStreamCaptureModeGlobal")
#undef hipStreamCaptureModeGlobal
#define hipStreamCaptureModeGlobal cudaStreamCaptureModeGlobal
#pragma push_macro("hipStreamCaptureModeThreadLocal")
#undef hipStreamCaptureModeThreadLocal
#define hipStreamCaptureModeThreadLocal cudaStreamCaptureModeThreadLocal
#pragma push_macro("hipStreamCaptureModeRelaxed")
#undef hipStreamCaptureModeRelaxed
#define hipStreamCaptureModeRelaxed cudaStreamCaptureModeRelaxed
#pragma push_macro("hipStreamCaptureStatus")
#undef hipStreamCaptureStatus
#define hipStreamCaptureStatus cudaStreamCaptureStatus
#pragma push_macro("hipStreamCaptureStatusNone")
#undef hipStreamCaptureStatusNone
#define hipStreamCaptureStatusNone cudaStreamCaptureStatusNone
#pragma push_macro("hipStreamCaptureStatusActive")
#undef hipStreamCaptureStatusActive
#define hipStreamCaptureStatusActive cudaStreamCaptureStatusActive
#pragma push_macro("hipStreamCaptureStatusInvalidated")
#undef hipStreamCaptureStatusInvalidated
#define hipStreamCaptureStatusInvalidated cudaStreamCaptureStatusInvalidated
#pragma push_macro("hipStreamUpdateCaptureDependenciesFlags")
#undef hipStreamUpdateCaptureDependenciesFlags
#define hipStreamUpdateCaptureDependenciesFlags cudaStreamUpdateCaptureDependenciesFlags
#pragma push_macro("hipStreamAddCaptureDependencies")
#undef hipStreamAddCaptureDependencies
#define hipStreamAddCaptureDependencies cudaStreamAddCaptureDependencies
#pragma push_macro("hipStreamSetCaptureDependencies")
#undef hipStreamSetCaptureDependencies
#define hipStreamSetCaptureDependencies cudaStreamSetCaptureDependencies
#pragma push_macro("hipUserObjectFlags")
#undef hipUserObjectFlags
#define hipUserObjectFlags cudaUserObjectFlags
#pragma push_macro("hipUserObjectNoDestructorSync")
#undef hipUserObjectNoDestructorSync
#define hipUserObjectNoDestructorSync cudaUserObjectNoDestructorSync
#pragma push_macro("hipUserObjectRetainFlags")
#undef hipUserObjectRetainFlags
#define hipUserObjectRetainFlags cudaUserObjectRetainFlags
#pragma push_macro("hipGraphUserObjectMove")
#undef hipGraphUserObjectMove
#define hipGraphUserObjectMove cudaGraphUserObjectMove
#pragma push_macro("hipGraphInstantiateFlags")
#undef hipGraphInstantiateFlags
#define hipGraphInstantiateFlags cudaGraphInstantiateFlags
#pragma push_macro("hipGraphInstantiateFlagAutoFreeOnLaunch")
#undef hipGraphInstantiateFlagAutoFreeOnLaunch
#define hipGraphInstantiateFlagAutoFreeOnLaunch cudaGraphInstantiateFlagAutoFreeOnLaunch
#pragma push_macro("hipGraphInstantiateFlagUpload")
#undef hipGraphInstantiateFlagUpload
#define hipGraphInstantiateFlagUpload cudaGraphInstantiateFlagUpload
#pragma push_macro("hipGraphInstantiateFlagDeviceLaunch")
#undef hipGraphInstantiateFlagDeviceLaunch
#define hipGraphInstantiateFlagDeviceLaunch cudaGraphInstantiateFlagDeviceLaunch
#pragma push_macro("hipGraphInstantiateFlagUseNodePriority")
#undef hipGraphInstantiateFlagUseNodePriority
#define hipGraphInstantiateFlagUseNodePriority cudaGraphInstantiateFlagUseNodePriority
#pragma push_macro("hipGraphDebugDotFlags")
#undef hipGraphDebugDotFlags
#define hipGraphDebugDotFlags cudaGraphDebugDotFlags
#pragma push_macro("hipGraphDebugDotFlagsVerbose")
#undef hipGraphDebugDotFlagsVerbose
#define hipGraphDebugDotFlagsVerbose cudaGraphDebugDotFlagsVerbose
#pragma push_macro("hipGraphDebugDotFlagsKernelNodeParams")
#undef hipGraphDebugDotFlagsKernelNodeParams
#define hipGraphDebugDotFlagsKernelNodeParams cudaGraphDebugDotFlagsKernelNodeParams
#pragma push_macro("hipGraphDebugDotFlagsMemcpyNodeParams")
#undef hipGraphDebugDotFlagsMemcpyNodeParams
#define hipGraphDebugDotFlagsMemcpyNodeParams cudaGraphDebugDotFlagsMemcpyNodeParams
#pragma push_macro("hipGraphDebugDotFlagsMemsetNodeParams")
#undef hipGraphDebugDotFlagsMemsetNodeParams
#define hipGraphDebugDotFlagsMemsetNodeParams cudaGraphDebugDotFlagsMemsetNodeParams
#pragma push_macro("hipGraphDebugDotFlagsHostNodeParams")
#undef hipGraphDebugDotFlagsHostNodeParams
#define hipGraphDebugDotFlagsHostNodeParams cudaGraphDebugDotFlagsHostNodeParams
#pragma push_macro("hipGraphDebugDotFlagsEventNodeParams")
#undef hipGraphDebugDotFlagsEventNodeParams
#define hipGraphDebugDotFlagsEventNodeParams cudaGraphDebugDotFlagsEventNodeParams
#pragma push_macro("hipGraphDebugDotFlagsExtSemasSignalNodeParams")
#undef hipGraphDebugDotFlagsExtSemasSignalNodeParams
#define hipGraphDebugDotFlagsExtSemasSignalNodeParams cudaGraphDebugDotFlagsExtSemasSignalNodeParams
#pragma push_macro("hipGraphDebugDotFlagsExtSemasWaitNodeParams")
#undef hipGraphDebugDotFlagsExtSemasWaitNodeParams
#define hipGraphDebugDotFlagsExtSemasWaitNodeParams cudaGraphDebugDotFlagsExtSemasWaitNodeParams
#pragma push_macro("hipGraphDebugDotFlagsKernelNodeAttributes")
#undef hipGraphDebugDotFlagsKernelNodeAttributes
#define hipGraphDebugDotFlagsKernelNodeAttributes cudaGraphDebugDotFlagsKernelNodeAttributes
#pragma push_macro("hipGraphDebugDotFlagsHandles")
#undef hipGraphDebugDotFlagsHandles
#define hipGraphDebugDotFlagsHandles cudaGraphDebugDotFlagsHandles
#pragma push_macro("hipGraphInstantiateResult")
#undef hipGraphInstantiateResult
#define hipGraphInstantiateResult cudaGraphInstantiateResult
#pragma push_macro("hipGraphInstantiateSuccess")
#undef hipGraphInstantiateSuccess
#define hipGraphInstantiateSuccess cudaGraphInstantiateSuccess
#pragma push_macro("hipGraphInstantiateError")
#undef hipGraphInstantiateError
#define hipGraphInstantiateError cudaGraphInstantiateError
#pragma push_macro("hipGraphInstantiateInvalidStructure")
#undef hipGraphInstantiateInvalidStructure
#define hipGraphInstantiateInvalidStructure cudaGraphInstantiateInvalidStructure
#pragma push_macro("hipGraphInstantiateNodeOperationNotSupported")
#undef hipGraphInstantiateNodeOperationNotSupported
#define hipGraphInstantiateNodeOperationNotSupported cudaGraphInstantiateNodeOperationNotSupported
#pragma push_macro("hipGraphInstantiateMultipleDevicesNotSupported")
#undef hipGraphInstantiateMultipleDevicesNotSupported
#define hipGraphInstantiateMultipleDevicesNotSupported cudaGraphInstantiateMultipleDevicesNotSupported
#pragma push_macro("hipGraphInstantiateParams")
#undef hipGraphInstantiateParams
#define hipGraphInstantiateParams cudaGraphInstantiateParams
#pragma push_macro("hipGraphDependencyType")
#undef hipGraphDependencyType
#define hipGraphDependencyType cudaGraphDependencyType
#pragma push_macro("hipGraphDependencyTypeDefault")
#undef hipGraphDependencyTypeDefault
#define hipGraphDependencyTypeDefault cudaGraphDependencyTypeDefault
#pragma push_macro("hipGraphDependencyTypeProgrammatic")
#undef hipGraphDependencyTypeProgrammatic
#define hipGraphDependencyTypeProgrammatic cudaGraphDependencyTypeProgrammatic
#pragma push_macro("hipGraphEdgeData")
#undef hipGraphEdgeData
#define hipGraphEdgeData cudaGraphEdgeData
#pragma push_macro("hipGraphExecUpdateResultInfo")
#undef hipGraphExecUpdateResultInfo
#define hipGraphExecUpdateResultInfo cudaGraphExecUpdateResultInfo
#pragma push_macro("hipGraphAddDependencies")
#undef hipGraphAddDependencies
#define hipGraphAddDependencies cudaGraphAddDependencies
#pragma push_macro("hipGraphClone")
#undef hipGraphClone
#define hipGraphClone cudaGraphClone
#pragma push_macro("hipGraphCreate")
#undef hipGraphCreate
#define hipGraphCreate cudaGraphCreate
#pragma push_macro("hipGraphDebugDotPrint")
#undef hipGraphDebugDotPrint
#define hipGraphDebugDotPrint cudaGraphDebugDotPrint
#pragma push_macro("hipGraphDestroy")
#undef hipGraphDestroy
#define hipGraphDestroy cudaGraphDestroy
#pragma push_macro("hipGraphDestroyNode")
#undef hipGraphDestroyNode
#define hipGraphDestroyNode cudaGraphDestroyNode
#pragma push_macro("hipGraphExecDestroy")
#undef hipGraphExecDestroy
#define hipGraphExecDestroy cudaGraphExecDestroy
#pragma push_macro("hipGraphExecGetFlags")
#undef hipGraphExecGetFlags
#define hipGraphExecGetFlags cudaGraphExecGetFlags
#pragma push_macro("hipGraphGetEdges")
#undef hipGraphGetEdges
#define hipGraphGetEdges cudaGraphGetEdges
#pragma push_macro("hipGraphGetNodes")
#undef hipGraphGetNodes
#define hipGraphGetNodes cudaGraphGetNodes
#pragma push_macro("hipGraphGetRootNodes")
#undef hipGraphGetRootNodes
#define hipGraphGetRootNodes cudaGraphGetRootNodes
#pragma push_macro("hipGraphInstantiateWithFlags")
#undef hipGraphInstantiateWithFlags
#define hipGraphInstantiateWithFlags cudaGraphInstantiateWithFlags
#pragma push_macro("hipGraphInstantiateWithParams")
#undef hipGraphInstantiateWithParams
#define hipGraphInstantiateWithParams cudaGraphInstantiateWithParams
#pragma push_macro("hipGraphLaunch")
#undef hipGraphLaunch
#define hipGraphLaunch cudaGraphLaunch
#pragma push_macro("hipGraphNodeFindInClone")
#undef hipGraphNodeFindInClone
#define hipGraphNodeFindInClone cudaGraphNodeFindInClone
#pragma push_macro("hipGraphNodeGetDependencies")
#undef hipGraphNodeGetDependencies
#define hipGraphNodeGetDependencies cudaGraphNodeGetDependencies
#pragma push_macro("hipGraphNodeGetDependentNodes")
#undef hipGraphNodeGetDependentNodes
#define hipGraphNodeGetDependentNodes cudaGraphNodeGetDependentNodes
#pragma push_macro("hipGraphNodeGetEnabled")
#undef hipGraphNodeGetEnabled
#define hipGraphNodeGetEnabled cudaGraphNodeGetEnabled
#pragma push_macro("hipGraphNodeGetType")
#undef hipGraphNodeGetType
#define hipGraphNodeGetType cudaGraphNodeGetType
#pragma push_macro("hipGraphNodeSetEnabled")
#undef hipGraphNodeSetEnabled
#define hipGraphNodeSetEnabled cudaGraphNodeSetEnabled
#pragma push_macro("hipGraphReleaseUserObject")
#undef hipGraphReleaseUserObject
#define hipGraphReleaseUserObject cudaGraphReleaseUserObject
#pragma push_macro("hipGraphRemoveDependencies")
#undef hipGraphRemoveDependencies
#define hipGraphRemoveDependencies cudaGraphRemoveDependencies
#pragma push_macro("hipGraphRetainUserObject")
#undef hipGraphRetainUserObject
#define hipGraphRetainUserObject cudaGraphRetainUserObject
#pragma push_macro("hipGraphUpload")
#undef hipGraphUpload
#define hipGraphUpload cudaGraphUpload
#pragma push_macro("hipStreamBeginCapture")
#undef hipStreamBeginCapture
#define hipStreamBeginCapture cudaStreamBeginCapture
#pragma push_macro("hipStreamBeginCaptureToGraph")
#undef hipStreamBeginCaptureToGraph
#define hipStreamBeginCaptureToGraph cudaStreamBeginCaptureToGraph
#pragma push_macro("hipStreamEndCapture")
#undef hipStreamEndCapture
#define hipStreamEndCapture cudaStreamEndCapture
#pragma push_macro("hipStreamGetCaptureInfo_v2")
#undef hipStreamGetCaptureInfo_v2
#define hipStreamGetCaptureInfo_v2 cudaStreamGetCaptureInfo_v2
#pragma push_macro("hipStreamIsCapturing")
#undef hipStreamIsCapturing
#define hipStreamIsCapturing cudaStreamIsCapturing
#pragma push_macro("hipStreamUpdateCaptureDependencies")
#undef hipStreamUpdateCaptureDependencies
#define hipStreamUpdateCaptureDependencies cudaStreamUpdateCaptureDependencies
#pragma push_macro("hipThreadExchangeStreamCaptureMode")
#undef hipThreadExchangeStreamCaptureMode
#define hipThreadExchangeStreamCaptureMode cudaThreadExchangeStreamCaptureMode
#pragma push_macro("hipUserObjectCreate")
#undef hipUserObjectCreate
#define hipUserObjectCreate cudaUserObjectCreate
#pragma push_macro("hipUserObjectRelease")
#undef hipUserObjectRelease
#define hipUserObjectRelease cudaUserObjectRelease
#pragma push_macro("hipUserObjectRetain")
#undef hipUserObjectRetain
#define hipUserObjectRetain cudaUserObjectRetain
#pragma push_macro("hipKernelNodeAttrID")
#undef hipKernelNodeAttrID
#define hipKernelNodeAttrID cudaKernelNodeAttrID
#pragma push_macro("hipKernelNodeAttributeAccessPolicyWindow")
#undef hipKernelNodeAttributeAccessPolicyWindow
#define hipKernelNodeAttributeAccessPolicyWindow cudaKernelNodeAttributeAccessPolicyWindow
#pragma push_macro("hipKernelNodeAttributeCooperative")
#undef hipKernelNodeAttributeCooperative
#define hipKernelNodeAttributeCooperative cudaKernelNodeAttributeCooperative
#pragma push_macro("hipKernelNodeAttributePriority")
#undef hipKernelNodeAttributePriority
#define hipKernelNodeAttributePriority cudaKernelNodeAttributePriority
#pragma push_macro("hipKernelNodeAttrValue")
#undef hipKernelNodeAttrValue
#define hipKernelNodeAttrValue cudaKernelNodeAttrValue
#pragma push_macro("hipGraphKernelNodePortDefault")
#undef hipGraphKernelNodePortDefault
#define hipGraphKernelNodePortDefault cudaGraphKernelNodePortDefault
#pragma push_macro("hipGraphKernelNodePortLaunchCompletion")
#undef hipGraphKernelNodePortLaunchCompletion
#define hipGraphKernelNodePortLaunchCompletion cudaGraphKernelNodePortLaunchCompletion
#pragma push_macro("hipGraphKernelNodePortProgrammatic")
#undef hipGraphKernelNodePortProgrammatic
#define hipGraphKernelNodePortProgrammatic cudaGraphKernelNodePortProgrammatic
#pragma push_macro("hipHostNodeParams")
#undef hipHostNodeParams
#define hipHostNodeParams cudaHostNodeParams
#pragma push_macro("hipKernelNodeParams")
#undef hipKernelNodeParams
#define hipKernelNodeParams cudaKernelNodeParams
#pragma push_macro("hipMemsetParams")
#undef hipMemsetParams
#define hipMemsetParams cudaMemsetParams
#pragma push_macro("hipMemAllocNodeParams")
#undef hipMemAllocNodeParams
#define hipMemAllocNodeParams cudaMemAllocNodeParams
#pragma push_macro("hipGraphMemAttributeType")
#undef hipGraphMemAttributeType
#define hipGraphMemAttributeType cudaGraphMemAttributeType
#pragma push_macro("hipGraphMemAttrUsedMemCurrent")
#undef hipGraphMemAttrUsedMemCurrent
#define hipGraphMemAttrUsedMemCurrent cudaGraphMemAttrUsedMemCurrent
#pragma push_macro("hipGraphMemAttrUsedMemHigh")
#undef hipGraphMemAttrUsedMemHigh
#define hipGraphMemAttrUsedMemHigh cudaGraphMemAttrUsedMemHigh
#pragma push_macro("hipGraphMemAttrReservedMemCurrent")
#undef hipGraphMemAttrReservedMemCurrent
#define hipGraphMemAttrReservedMemCurrent cudaGraphMemAttrReservedMemCurrent
#pragma push_macro("hipGraphMemAttrReservedMemHigh")
#undef hipGraphMemAttrReservedMemHigh
#define hipGraphMemAttrReservedMemHigh cudaGraphMemAttrReservedMemHigh
#pragma push_macro("hipExternalSemaphoreSignalNodeParams")
#undef hipExternalSemaphoreSignalNodeParams
#define hipExternalSemaphoreSignalNodeParams cudaExternalSemaphoreSignalNodeParams
#pragma push_macro("hipExternalSemaphoreWaitNodeParams")
#undef hipExternalSemaphoreWaitNodeParams
#define hipExternalSemaphoreWaitNodeParams cudaExternalSemaphoreWaitNodeParams
#pragma push_macro("hipMemcpyNodeParams")
#undef hipMemcpyNodeParams
#define hipMemcpyNodeParams cudaMemcpyNodeParams
#pragma push_macro("hipChildGraphNodeParams")
#undef hipChildGraphNodeParams
#define hipChildGraphNodeParams cudaChildGraphNodeParams
#pragma push_macro("hipEventWaitNodeParams")
#undef hipEventWaitNodeParams
#define hipEventWaitNodeParams cudaEventWaitNodeParams
#pragma push_macro("hipEventRecordNodeParams")
#undef hipEventRecordNodeParams
#define hipEventRecordNodeParams cudaEventRecordNodeParams
#pragma push_macro("hipMemFreeNodeParams")
#undef hipMemFreeNodeParams
#define hipMemFreeNodeParams cudaMemFreeNodeParams
#pragma push_macro("hipGraphNodeParams")
#undef hipGraphNodeParams
#define hipGraphNodeParams cudaGraphNodeParams
#pragma push_macro("hipDeviceGetGraphMemAttribute")
#undef hipDeviceGetGraphMemAttribute
#define hipDeviceGetGraphMemAttribute cudaDeviceGetGraphMemAttribute
#pragma push_macro("hipDeviceGraphMemTrim")
#undef hipDeviceGraphMemTrim
#define hipDeviceGraphMemTrim cudaDeviceGraphMemTrim
#pragma push_macro("hipDeviceSetGraphMemAttribute")
#undef hipDeviceSetGraphMemAttribute
#define hipDeviceSetGraphMemAttribute cudaDeviceSetGraphMemAttribute
#pragma push_macro("hipGraphAddChildGraphNode")
#undef hipGraphAddChildGraphNode
#define hipGraphAddChildGraphNode cudaGraphAddChildGraphNode
#pragma push_macro("hipGraphAddEmptyNode")
#undef hipGraphAddEmptyNode
#define hipGraphAddEmptyNode cudaGraphAddEmptyNode
#pragma push_macro("hipGraphAddEventRecordNode")
#undef hipGraphAddEventRecordNode
#define hipGraphAddEventRecordNode cudaGraphAddEventRecordNode
#pragma push_macro("hipGraphAddEventWaitNode")
#undef hipGraphAddEventWaitNode
#define hipGraphAddEventWaitNode cudaGraphAddEventWaitNode
#pragma push_macro("hipGraphAddExternalSemaphoresSignalNode")
#undef hipGraphAddExternalSemaphoresSignalNode
#define hipGraphAddExternalSemaphoresSignalNode cudaGraphAddExternalSemaphoresSignalNode
#pragma push_macro("hipGraphAddExternalSemaphoresWaitNode")
#undef hipGraphAddExternalSemaphoresWaitNode
#define hipGraphAddExternalSemaphoresWaitNode cudaGraphAddExternalSemaphoresWaitNode
#pragma push_macro("hipGraphAddHostNode")
#undef hipGraphAddHostNode
#define hipGraphAddHostNode cudaGraphAddHostNode
#pragma push_macro("hipGraphAddKernelNode")
#undef hipGraphAddKernelNode
#define hipGraphAddKernelNode cudaGraphAddKernelNode
#pragma push_macro("hipGraphAddMemAllocNode")
#undef hipGraphAddMemAllocNode
#define hipGraphAddMemAllocNode cudaGraphAddMemAllocNode
#pragma push_macro("hipGraphAddMemFreeNode")
#undef hipGraphAddMemFreeNode
#define hipGraphAddMemFreeNode cudaGraphAddMemFreeNode
#pragma push_macro("hipGraphAddMemcpyNode")
#undef hipGraphAddMemcpyNode
#define hipGraphAddMemcpyNode cudaGraphAddMemcpyNode
#pragma push_macro("hipGraphAddMemcpyNode1D")
#undef hipGraphAddMemcpyNode1D
#define hipGraphAddMemcpyNode1D cudaGraphAddMemcpyNode1D
#pragma push_macro("hipGraphAddMemcpyNodeFromSymbol")
#undef hipGraphAddMemcpyNodeFromSymbol
#define hipGraphAddMemcpyNodeFromSymbol cudaGraphAddMemcpyNodeFromSymbol
#pragma push_macro("hipGraphAddMemcpyNodeToSymbol")
#undef hipGraphAddMemcpyNodeToSymbol
#define hipGraphAddMemcpyNodeToSymbol cudaGraphAddMemcpyNodeToSymbol
#pragma push_macro("hipGraphAddMemsetNode")
#undef hipGraphAddMemsetNode
#define hipGraphAddMemsetNode cudaGraphAddMemsetNode
#pragma push_macro("hipGraphAddNode")
#undef hipGraphAddNode
#define hipGraphAddNode cudaGraphAddNode
#pragma push_macro("hipGraphChildGraphNodeGetGraph")
#undef hipGraphChildGraphNodeGetGraph
#define hipGraphChildGraphNodeGetGraph cudaGraphChildGraphNodeGetGraph
#pragma push_macro("hipGraphEventRecordNodeGetEvent")
#undef hipGraphEventRecordNodeGetEvent
#define hipGraphEventRecordNodeGetEvent cudaGraphEventRecordNodeGetEvent
#pragma push_macro("hipGraphEventRecordNodeSetEvent")
#undef hipGraphEventRecordNodeSetEvent
#define hipGraphEventRecordNodeSetEvent cudaGraphEventRecordNodeSetEvent
#pragma push_macro("hipGraphEventWaitNodeGetEvent")
#undef hipGraphEventWaitNodeGetEvent
#define hipGraphEventWaitNodeGetEvent cudaGraphEventWaitNodeGetEvent
#pragma push_macro("hipGraphEventWaitNodeSetEvent")
#undef hipGraphEventWaitNodeSetEvent
#define hipGraphEventWaitNodeSetEvent cudaGraphEventWaitNodeSetEvent
#pragma push_macro("hipGraphExecChildGraphNodeSetParams")
#undef hipGraphExecChildGraphNodeSetParams
#define hipGraphExecChildGraphNodeSetParams cudaGraphExecChildGraphNodeSetParams
#pragma push_macro("hipGraphExecEventRecordNodeSetEvent")
#undef hipGraphExecEventRecordNodeSetEvent
#define hipGraphExecEventRecordNodeSetEvent cudaGraphExecEventRecordNodeSetEvent
#pragma push_macro("hipGraphExecEventWaitNodeSetEvent")
#undef hipGraphExecEventWaitNodeSetEvent
#define hipGraphExecEventWaitNodeSetEvent cudaGraphExecEventWaitNodeSetEvent
#pragma push_macro("hipGraphExecExternalSemaphoresSignalNodeSetParams")
#undef hipGraphExecExternalSemaphoresSignalNodeSetParams
#define hipGraphExecExternalSemaphoresSignalNodeSetParams cudaGraphExecExternalSemaphoresSignalNodeSetParams
#pragma push_macro("hipGraphExecExternalSemaphoresWaitNodeSetParams")
#undef hipGraphExecExternalSemaphoresWaitNodeSetParams
#define hipGraphExecExternalSemaphoresWaitNodeSetParams cudaGraphExecExternalSemaphoresWaitNodeSetParams
#pragma push_macro("hipGraphExecHostNodeSetParams")
#undef hipGraphExecHostNodeSetParams
#define hipGraphExecHostNodeSetParams cudaGraphExecHostNodeSetParams
#pragma push_macro("hipGraphExecKernelNodeSetParams")
#undef hipGraphExecKernelNodeSetParams
#define hipGraphExecKernelNodeSetParams cudaGraphExecKernelNodeSetParams
#pragma push_macro("hipGraphExecMemcpyNodeSetParams")
#undef hipGraphExecMemcpyNodeSetParams
#define hipGraphExecMemcpyNodeSetParams cudaGraphExecMemcpyNodeSetParams
#pragma push_macro("hipGraphExecMemcpyNodeSetParams1D")
#undef hipGraphExecMemcpyNodeSetParams1D
#define hipGraphExecMemcpyNodeSetParams1D cudaGraphExecMemcpyNodeSetParams1D
#pragma push_macro("hipGraphExecMemcpyNodeSetParamsFromSymbol")
#undef hipGraphExecMemcpyNodeSetParamsFromSymbol
#define hipGraphExecMemcpyNodeSetParamsFromSymbol cudaGraphExecMemcpyNodeSetParamsFromSymbol
#pragma push_macro("hipGraphExecMemcpyNodeSetParamsToSymbol")
#undef hipGraphExecMemcpyNodeSetParamsToSymbol
#define hipGraphExecMemcpyNodeSetParamsToSymbol cudaGraphExecMemcpyNodeSetParamsToSymbol
#pragma push_macro("hipGraphExecMemsetNodeSetParams")
#undef hipGraphExecMemsetNodeSetParams
#define hipGraphExecMemsetNodeSetParams cudaGraphExecMemsetNodeSetParams
#pragma push_macro("hipGraphExecNodeSetParams")
#undef hipGraphExecNodeSetParams
#define hipGraphExecNodeSetParams cudaGraphExecNodeSetParams
#pragma push_macro("hipGraphExternalSemaphoresSignalNodeGetParams")
#undef hipGraphExternalSemaphoresSignalNodeGetParams
#define hipGraphExternalSemaphoresSignalNodeGetParams cudaGraphExternalSemaphoresSignalNodeGetParams
#pragma push_macro("hipGraphExternalSemaphoresSignalNodeSetParams")
#undef hipGraphExternalSemaphoresSignalNodeSetParams
#define hipGraphExternalSemaphoresSignalNodeSetParams cudaGraphExternalSemaphoresSignalNodeSetParams
#pragma push_macro("hipGraphExternalSemaphoresWaitNodeGetParams")
#undef hipGraphExternalSemaphoresWaitNodeGetParams
#define hipGraphExternalSemaphoresWaitNodeGetParams cudaGraphExternalSemaphoresWaitNodeGetParams
#pragma push_macro("hipGraphExternalSemaphoresWaitNodeSetParams")
#undef hipGraphExternalSemaphoresWaitNodeSetParams
#define hipGraphExternalSemaphoresWaitNodeSetParams cudaGraphExternalSemaphoresWaitNodeSetParams
#pragma push_macro("hipGraphHostNodeGetParams")
#undef hipGraphHostNodeGetParams
#define hipGraphHostNodeGetParams cudaGraphHostNodeGetParams
#pragma push_macro("hipGraphHostNodeSetParams")
#undef hipGraphHostNodeSetParams
#define hipGraphHostNodeSetParams cudaGraphHostNodeSetParams
#pragma push_macro("hipGraphKernelNodeCopyAttributes")
#undef hipGraphKernelNodeCopyAttributes
#define hipGraphKernelNodeCopyAttributes cudaGraphKernelNodeCopyAttributes
#pragma push_macro("hipGraphKernelNodeGetAttribute")
#undef hipGraphKernelNodeGetAttribute
#define hipGraphKernelNodeGetAttribute cudaGraphKernelNodeGetAttribute
#pragma push_macro("hipGraphKernelNodeGetParams")
#undef hipGraphKernelNodeGetParams
#define hipGraphKernelNodeGetParams cudaGraphKernelNodeGetParams
#pragma push_macro("hipGraphKernelNodeSetAttribute")
#undef hipGraphKernelNodeSetAttribute
#define hipGraphKernelNodeSetAttribute cudaGraphKernelNodeSetAttribute
#pragma push_macro("hipGraphKernelNodeSetParams")
#undef hipGraphKernelNodeSetParams
#define hipGraphKernelNodeSetParams cudaGraphKernelNodeSetParams
#pragma push_macro("hipGraphMemAllocNodeGetParams")
#undef hipGraphMemAllocNodeGetParams
#define hipGraphMemAllocNodeGetParams cudaGraphMemAllocNodeGetParams
#pragma push_macro("hipGraphMemFreeNodeGetParams")
#undef hipGraphMemFreeNodeGetParams
#define hipGraphMemFreeNodeGetParams cudaGraphMemFreeNodeGetParams
#pragma push_macro("hipGraphMemcpyNodeGetParams")
#undef hipGraphMemcpyNodeGetParams
#define hipGraphMemcpyNodeGetParams cudaGraphMemcpyNodeGetParams
#pragma push_macro("hipGraphMemcpyNodeSetParams")
#undef hipGraphMemcpyNodeSetParams
#define hipGraphMemcpyNodeSetParams cudaGraphMemcpyNodeSetParams
#pragma push_macro("hipGraphMemcpyNodeSetParams1D")
#undef hipGraphMemcpyNodeSetParams1D
#define hipGraphMemcpyNodeSetParams1D cudaGraphMemcpyNodeSetParams1D
#pragma push_macro("hipGraphMemcpyNodeSetParamsFromSymbol")
#undef hipGraphMemcpyNodeSetParamsFromSymbol
#define hipGraphMemcpyNodeSetParamsFromSymbol cudaGraphMemcpyNodeSetParamsFromSymbol
#pragma push_macro("hipGraphMemcpyNodeSetParamsToSymbol")
#undef hipGraphMemcpyNodeSetParamsToSymbol
#define hipGraphMemcpyNodeSetParamsToSymbol cudaGraphMemcpyNodeSetParamsToSymbol
#pragma push_macro("hipGraphMemsetNodeGetParams")
#undef hipGraphMemsetNodeGetParams
#define hipGraphMemsetNodeGetParams cudaGraphMemsetNodeGetParams
#pragma push_macro("hipGraphMemsetNodeSetParams")
#undef hipGraphMemsetNodeSetParams
#define hipGraphMemsetNodeSetParams cudaGraphMemsetNodeSetParams
#pragma push_macro("hipGraphNodeSetParams")
#undef hipGraphNodeSetParams
#define hipGraphNodeSetParams cudaGraphNodeSetParams
#pragma push_macro("make_hipExtent")
#undef make_hipExtent
#define make_hipExtent make_cudaExtent
#pragma push_macro("make_hipPitchedPtr")
#undef make_hipPitchedPtr
#define make_hipPitchedPtr make_cudaPitchedPtr
#pragma push_macro("make_hipPos")
#undef make_hipPos
#define make_hipPos make_cudaPos
#pragma push_macro("hipLaunchKernelEx")
#undef hipLaunchKernelEx
#define hipLaunchKernelEx cudaLaunchKernelEx
#pragma push_macro("hipCreateChannelDescHalf")
#undef hipCreateChannelDescHalf
#define hipCreateChannelDescHalf cudaCreateChannelDescHalf
#pragma push_macro("hipCreateChannelDescHalf1")
#undef hipCreateChannelDescHalf1
#define hipCreateChannelDescHalf1 cudaCreateChannelDescHalf1
#pragma push_macro("hipCreateChannelDescHalf2")
#undef hipCreateChannelDescHalf2
#define hipCreateChannelDescHalf2 cudaCreateChannelDescHalf2
#pragma push_macro("hipCreateChannelDescHalf4")
#undef hipCreateChannelDescHalf4
#define hipCreateChannelDescHalf4 cudaCreateChannelDescHalf4
#pragma push_macro("hipOccupancyMaxPotentialBlockSizeWithFlags")
#undef hipOccupancyMaxPotentialBlockSizeWithFlags
#define hipOccupancyMaxPotentialBlockSizeWithFlags cudaOccupancyMaxPotentialBlockSizeWithFlags
#pragma push_macro("hipOccupancyMaxPotentialBlockSizeVariableSMem")
#undef hipOccupancyMaxPotentialBlockSizeVariableSMem
#define hipOccupancyMaxPotentialBlockSizeVariableSMem cudaOccupancyMaxPotentialBlockSizeVariableSMem
#pragma push_macro("hipOccupancyMaxPotentialBlockSizeVariableSMemWithFlags")
#undef hipOccupancyMaxPotentialBlockSizeVariableSMemWithFlags
#define hipOccupancyMaxPotentialBlockSizeVariableSMemWithFlags cudaOccupancyMaxPotentialBlockSizeVariableSMemWithFlags
